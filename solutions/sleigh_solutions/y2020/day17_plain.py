"""Conway Cubes: keep the set of active cubes, and let each add one to the count of all its neighbours.

A cube that is counted by nobody cannot become active, so the endless space needs no bounds.
"""

from collections import Counter
from itertools import product

from sleigh.toolkit import Point, grid_rows, points_of

Cube = tuple[int, ...]


def parse(text: str) -> set[Point]:
    return points_of(grid_rows(text, ".#"), "#")


def neighbours(cube: Cube) -> list[Cube]:
    block = product(*((coordinate - 1, coordinate, coordinate + 1) for coordinate in cube))
    return [other for other in block if other != cube]


def active_after(start: set[Point], dimensions: int, cycles: int) -> int:
    active = {point + (0,) * (dimensions - 2) for point in start}
    for _ in range(cycles):
        counts = Counter(other for cube in active for other in neighbours(cube))
        active = {cube for cube, count in counts.items() if count == 3 or (count == 2 and cube in active)}
    return len(active)


def part1(start: set[Point], *, cycles: int = 6) -> int:
    """Count the active cubes after booting in three dimensions."""
    return active_after(start, 3, cycles)


def part2(start: set[Point], *, cycles: int = 6) -> int:
    """Count them in four."""
    return active_after(start, 4, cycles)
