"""Cosmic Expansion: count how many paths cross each row and column, instead of measuring each path.

Read the plain variant first: it moves the galaxies and measures each pair.

The step from one row to the next is taken once for every pair of a galaxy above it and a galaxy below it.
Rows and columns do not affect one another, so each needs only its number of galaxies.
"""

from typing import TYPE_CHECKING

from sleigh.toolkit import grid_rows

if TYPE_CHECKING:
    from random import Random


def parse(text: str) -> list[list[int]]:
    """Count the galaxies in each row, and in each column."""
    rows = grid_rows(text, allowed=".#")
    return [[row.count("#") for row in rows], [column.count("#") for column in zip(*rows, strict=True)]]


def total_distance(axes: list[list[int]], expansion: int) -> int:
    total = 0
    for counts in axes:
        behind, ahead = 0, sum(counts)
        for count in counts:
            behind, ahead = behind + count, ahead - count
            total += behind * ahead * (1 if count else expansion)
    return total


def part1(axes: list[list[int]]) -> int:
    """Add up the distances between the galaxies when empty rows and columns count twice."""
    return total_distance(axes, 2)


def part2(axes: list[list[int]], *, expansion: int = 1_000_000) -> int:
    """Add them up when each counts `expansion` times."""
    return total_distance(axes, expansion)


def fair_input(text: str, *, expansion: int = 1_000_000) -> bool:
    """The image is square, and has two galaxies or more, an empty row and an empty column."""
    rows, columns = parse(text)
    return expansion > 0 and len(rows) == len(columns) and sum(rows) > 1 and 0 in rows and 0 in columns


def random_input(random: "Random", size: int) -> str:
    """Place galaxies in only some of the rows and columns, so that empty ones often lie side by side."""
    side = size + 2
    xs, ys = (random.sample(range(side), random.randint(2, side - 1)) for _ in "xy")
    places = [(x, y) for x in xs for y in ys]
    galaxies = set(random.sample(places, random.randint(2, min(side, len(places)))))
    return "\n".join("".join("#" if (x, y) in galaxies else "." for x in range(side)) for y in range(side))
