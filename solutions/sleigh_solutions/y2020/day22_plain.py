"""Crab Combat: a deck is a queue, and a sub-game is a call of the same function on copies of the top cards.

Each game keeps a set of its own positions, and hands back only who has won.
"""

from collections import deque

from sleigh_solutions.y2020.day22 import Deck, score
from sleigh_solutions.y2020.day22 import parse as parse


def part1(decks: tuple[Deck, Deck]) -> int:
    """Score the winner of Combat."""
    one, two = deque(decks[0]), deque(decks[1])
    seen = set()
    while one and two:
        position = tuple(one), tuple(two)
        if position in seen:
            raise ValueError("the game never ends")
        seen.add(position)
        card1, card2 = one.popleft(), two.popleft()
        if card1 > card2:
            one.extend([card1, card2])
        else:
            two.extend([card2, card1])
    return score(list(one or two))


def recursive_combat(deck1: Deck, deck2: Deck) -> tuple[bool, Deck]:
    """Return whether player 1 wins, and the winner's deck."""
    one, two = deque(deck1), deque(deck2)
    seen = set()
    while one and two:
        position = tuple(one), tuple(two)
        if position in seen:
            return True, list(one)
        seen.add(position)
        card1, card2 = one.popleft(), two.popleft()
        if len(one) >= card1 and len(two) >= card2:
            one_wins, _ = recursive_combat(list(one)[:card1], list(two)[:card2])
        else:
            one_wins = card1 > card2
        if one_wins:
            one.extend([card1, card2])
        else:
            two.extend([card2, card1])
    return bool(one), list(one or two)


def part2(decks: tuple[Deck, Deck]) -> int:
    """Score the winner of Recursive Combat."""
    _, deck = recursive_combat(*decks)
    return score(deck)
