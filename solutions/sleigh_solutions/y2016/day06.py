"""Signals and Noise: each column is a vote on one letter of the message. A tied vote is refused."""

from collections import Counter
from collections.abc import Callable, Iterable
from string import ascii_lowercase

from sleigh.toolkit import grid_rows


def parse(text: str) -> list[Counter[str]]:
    """Count the letters in each column."""
    return [Counter(column) for column in zip(*grid_rows(text, ascii_lowercase), strict=True)]


def message(columns: list[Counter[str]], choose: Callable[[Iterable[int]], int]) -> str:
    letters = ""
    for number, votes in enumerate(columns, start=1):
        winning = choose(votes.values())
        winner, *tied = (letter for letter in votes if votes[letter] == winning)
        if tied:
            raise ValueError(f"column {number}: {winner!r} and {tied[0]!r} are equally common")
        letters += winner
    return letters


def part1(columns: list[Counter[str]]) -> str:
    """Take the commonest letter of each column."""
    return message(columns, max)


def part2(columns: list[Counter[str]]) -> str:
    """Take the rarest."""
    return message(columns, min)
