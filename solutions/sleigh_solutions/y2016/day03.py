"""Squares With Three Sides: only the longest side can be too long, and it is if it makes up half the total.

Both parts cut one list of numbers into threes. Part 1 reads the table by rows, and part 2 by columns.
"""

from collections.abc import Iterable
from typing import TYPE_CHECKING

from sleigh.toolkit import match_lines

if TYPE_CHECKING:
    from random import Random

ROW = "{:5}{:5}{:5}"

Sides = tuple[int, ...]


def parse(text: str) -> list[Sides]:
    rows = match_lines(text, r" *(\d+) +(\d+) +(\d+)", like="   30  400  410")
    return [tuple(map(int, row.groups())) for row in rows]


def count_possible(triangles: Iterable[Sides]) -> int:
    return sum(2 * max(sides) < sum(sides) for sides in triangles)


def part1(rows: list[Sides]) -> int:
    """Count the rows that could be triangles."""
    return count_possible(rows)


def part2(rows: list[Sides]) -> int:
    """Count the triangles when each is three numbers down a column."""
    if len(rows) % 3:
        raise ValueError(f"line {len(rows)}: expected the rows to come in threes")
    columns = zip(*rows, strict=True)
    return count_possible(column[top : top + 3] for column in columns for top in range(0, len(rows), 3))


def fair_input(text: str) -> bool:
    """The rows come in threes, and the numbers stand in columns of one width."""
    rows = parse(text)
    return len(rows) % 3 == 0 and text == "\n".join(ROW.format(*row) for row in rows)


def random_input(random: "Random", size: int) -> str:
    lengths = range(1, random.choice([10, 100, 1000]))
    return "\n".join(ROW.format(*random.choices(lengths, k=3)) for _ in range(3 * size))
