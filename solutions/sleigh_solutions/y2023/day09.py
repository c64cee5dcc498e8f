"""Mirage Maintenance: the next value is the sum of the last values of all the rows of differences.

Looking back in time is the same as looking ahead in the reversed history.
"""

from itertools import pairwise
from typing import TYPE_CHECKING

from sleigh.toolkit import int_list

if TYPE_CHECKING:
    from random import Random


def parse(text: str) -> list[list[int]]:
    return [int_list(line, " ", first_line=number) for number, line in enumerate(text.split("\n"), start=1)]


def differences(history: list[int]) -> list[list[int]]:
    """Return the history and its rows of differences, down to the last that is not all zeroes."""
    rows = []
    while any(history):
        rows.append(history)
        history = [later - earlier for earlier, later in pairwise(history)]
    return rows


def next_value(history: list[int]) -> int:
    return sum(row[-1] for row in differences(history))


def part1(histories: list[list[int]]) -> int:
    """Add up the values that come after the histories."""
    return sum(map(next_value, histories))


def part2(histories: list[list[int]]) -> int:
    """Add up the values that come before them."""
    return sum(next_value(history[::-1]) for history in histories)


def fair_input(text: str) -> bool:
    """The histories are of one length, and each is long enough to reach a row of zeroes."""
    histories = parse(text)
    return all(len(differences(history)) < len(history) == len(histories[0]) for history in histories)


def random_input(random: "Random", size: int) -> str:
    length = min(size + 3, 21)
    lines = []
    for _ in range(1 + size // 4):
        row = [random.choice([-2, -1, 1, 2])] * random.randint(2, length - 1)
        while len(row) < length:
            first = random.randint(-4, 9)
            row = [first + sum(row[:place]) for place in range(len(row) + 1)]
        lines.append(" ".join(map(str, row)))
    return "\n".join(lines)
