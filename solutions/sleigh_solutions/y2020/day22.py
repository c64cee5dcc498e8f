"""Crab Combat: player 1 wins any sub-game in which they hold the highest card, so it need not be played.

Read the plain variant first: it plays every sub-game, with a queue for each deck.

The cards are positive and all different, so the highest of n cards is at least n. It can never start a
sub-game, for which its holder would need n more cards. So it wins every round that it is in, and its holder
never runs out. If that is player 1, the game ends with player 2 out of cards or with a repeat, and player 1
wins either way. If it is player 2, the game must be played, because a repeat would still go to player 1.

Such a game is checked for repeats only when the highest card is drawn. That card keeps coming round, so a
loop is still caught, if a few rounds late. The delay cannot change the winner, since a game that has repeated
once goes on repeating. It could change the score, so the outermost game is checked in every round.
"""

from typing import TYPE_CHECKING

from sleigh.toolkit import blocks, match_lines

if TYPE_CHECKING:
    from random import Random

Deck = list[int]


def parse(text: str) -> tuple[Deck, Deck]:
    decks = []
    line = 1
    for player, block in enumerate(blocks(text, count=2), start=1):
        heading, _, cards = block.partition("\n")
        match_lines(heading, f"Player {player}:", like=f"Player {player}:", first_line=line)
        decks.append([int(card[0]) for card in match_lines(cards, r"[1-9]\d*", "12", first_line=line + 1)])
        line += len(decks[-1]) + 2
    one, two = decks
    if len({*one, *two}) < len(one) + len(two):
        raise ValueError("expected all the cards to be different")
    return one, two


def play(one: Deck, two: Deck, *, recursive: bool, outermost: bool) -> tuple[Deck, Deck]:
    """Return the decks at the end of the game. Both still have cards if it ended with a repeat."""
    # Cards are never removed. Each round reads the next place in both lists, and the winner's list grows.
    one, two = one.copy(), two.copy()
    highest = max(two)
    seen = set()
    drawn = 0
    for card1, card2 in zip(one, two, strict=False):
        if card2 == highest or outermost:
            state = (tuple(one[drawn:]), tuple(two[drawn:]))
            if state in seen:
                break
            seen.add(state)
        drawn += 1
        if recursive and drawn + card1 <= len(one) and drawn + card2 <= len(two):
            one_wins = wins_subgame(one[drawn : drawn + card1], two[drawn : drawn + card2])
        else:
            one_wins = card1 > card2
        if one_wins:
            one += card1, card2
        else:
            two += card2, card1
    return one[drawn:], two[drawn:]


def wins_subgame(one: Deck, two: Deck) -> bool:
    """Return whether player 1 wins."""
    return max(one) > max(two) or bool(play(one, two, recursive=True, outermost=False)[0])


def score(deck: Deck) -> int:
    return sum(place * card for place, card in enumerate(reversed(deck), start=1))


def part1(decks: tuple[Deck, Deck]) -> int:
    """Score the winner of Combat."""
    one, two = play(*decks, recursive=False, outermost=True)
    if one and two:
        raise ValueError("the game never ends")
    return score(one or two)


def part2(decks: tuple[Deck, Deck]) -> int:
    """Score the winner of Recursive Combat."""
    one, two = play(*decks, recursive=True, outermost=True)
    return score(one or two)


def fair_input(text: str) -> bool:
    """The cards run from 1 up and are dealt evenly, and in both parts somebody wins them all."""
    one, two = parse(text)
    is_dealt_evenly = len(one) == len(two) and max(*one, *two) == 2 * len(one)
    return is_dealt_evenly and not any(
        all(play(one, two, recursive=recursive, outermost=True)) for recursive in (False, True)
    )


def random_input(random: "Random", size: int) -> str:
    """Deal until both games end with a player out of cards."""
    half = min(size + 1, 25)
    while True:
        cards = [str(card) for card in random.sample(range(1, 2 * half + 1), 2 * half)]
        text = "\n".join(["Player 1:", *cards[:half], "", "Player 2:", *cards[half:]])
        if fair_input(text):
            return text
