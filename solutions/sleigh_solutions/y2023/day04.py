"""Scratchcards: a card wins only later cards, so one pass from the top can play all its copies at once."""

from typing import TYPE_CHECKING

from sleigh.toolkit import ints, match_lines

if TYPE_CHECKING:
    from random import Random

CARD = r"Card +(\d+):((?: +\d+)+) \|((?: +\d+)+)"


def read_cards(text: str) -> list[list[list[int]]]:
    """Return each card's label, its winning numbers and the numbers that you have."""
    lines = match_lines(text, CARD, like="Card 1: 5 12 | 12 7 30")
    return [[ints(field) for field in line.groups()] for line in lines]


def parse(text: str) -> list[int]:
    """Count the matches on each card."""
    return [len(set(winning) & set(yours)) for _, winning, yours in read_cards(text)]


def part1(cards: list[int]) -> int:
    """Add up the points, which double with each match after the first."""
    return sum(2 ** (matches - 1) for matches in cards if matches)


def part2(cards: list[int]) -> int:
    """Count the cards when each match wins a copy of a later one."""
    copies = [1] * len(cards)
    for card, matches in enumerate(cards):
        if card + matches >= len(cards):
            raise ValueError(f"line {card + 1}: this card wins copies past the end of the table")
        for won in range(card + 1, card + matches + 1):
            copies[won] += copies[card]
    return sum(copies)


def fair_input(text: str) -> bool:
    """The cards count up from 1, line up in columns, repeat no number and win nothing past the end."""
    cards = read_cards(text)
    return (
        [label for (label,), _, _ in cards] == list(range(1, len(cards) + 1))
        and len({(line.index(":"), line.index("|"), len(line)) for line in text.split("\n")}) == 1
        and len({(len(winning), len(yours)) for _, winning, yours in cards}) == 1
        and all(len(set(numbers)) == len(numbers) for card in cards for numbers in card)
        and all(card + matches < len(cards) for card, matches in enumerate(parse(text)))
    )


def random_input(random: "Random", size: int) -> str:
    """Pad the labels and the numbers as real cards do. You have more numbers than there are winning ones."""
    count, width = size + 1, min(size + 1, 10)
    lines = []
    for card in range(1, count + 1):
        numbers = [f"{number:2}" for number in random.sample(range(1, min(10 * width, 100)), 2 * width + 1)]
        missed = width - random.randint(0, min(width, count - card))
        winning, yours = numbers[:width], random.sample(numbers[missed : missed + width + 1], width + 1)
        lines.append(f"Card {card:3}: {' '.join(winning)} | {' '.join(yours)}")
    return "\n".join(lines)
