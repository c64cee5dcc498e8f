"""Cosmic Expansion: move each galaxy past the empty lines before it, and add up the Manhattan distances."""

from itertools import combinations

from sleigh.toolkit import Point, grid_rows, manhattan, points_of


def parse(text: str) -> set[Point]:
    return points_of(grid_rows(text, allowed=".#"), "#")


def expanded(coordinate: int, occupied: set[int], expansion: int) -> int:
    empty_before = sum(line not in occupied for line in range(coordinate))
    return coordinate + (expansion - 1) * empty_before


def total_distance(galaxies: set[Point], expansion: int) -> int:
    columns, rows = {x for x, _ in galaxies}, {y for _, y in galaxies}
    moved = [(expanded(x, columns, expansion), expanded(y, rows, expansion)) for x, y in galaxies]
    return sum(manhattan(one, other) for one, other in combinations(moved, 2))


def part1(galaxies: set[Point]) -> int:
    """Add up the distances between the galaxies when empty rows and columns count twice."""
    return total_distance(galaxies, 2)


def part2(galaxies: set[Point], *, expansion: int = 1_000_000) -> int:
    """Add them up when each counts `expansion` times."""
    return total_distance(galaxies, expansion)
