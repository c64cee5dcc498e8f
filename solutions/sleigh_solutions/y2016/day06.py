"""Signals and Noise: each column is a vote on one letter of the message. A tied vote is refused."""

from collections import Counter
from collections.abc import Callable, Iterable
from string import ascii_lowercase
from typing import TYPE_CHECKING

from sleigh.toolkit import grid_rows

if TYPE_CHECKING:
    from random import Random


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


def fair_input(text: str) -> bool:
    """Each column has one commonest letter, and another that is the rarest."""
    tallies = [sorted(votes.values()) for votes in parse(text)]
    return all(len(tally) > 1 and tally[0] < tally[1] and tally[-2] < tally[-1] for tally in tallies)


def random_input(random: "Random", size: int) -> str:
    """Make columns in which one letter has a vote more than the rest, and one has a vote less."""
    kinds, usual = min(size + 1, len(ascii_lowercase)), random.randint(2, 2 + min(size, 20))
    columns = []
    for _ in range(min(size + 1, 8)):
        letters = random.sample(ascii_lowercase, kinds)
        column = [*(letters * usual)[1:], letters[1]]
        columns.append(random.sample(column, len(column)))
    return "\n".join(map("".join, zip(*columns, strict=True)))
