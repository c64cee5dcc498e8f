"""Spiral Memory: the spiral's straight runs are 1, 1, 2, 2, 3, 3 and so on squares long, so walk it."""

from collections.abc import Iterator
from itertools import count, islice

from sleigh.toolkit import AROUND, RIGHT, Point, turn_left
from sleigh_solutions.y2017.day03 import parse as parse


def spiral() -> Iterator[Point]:
    """Yield the place of each square, beginning with square 1."""
    x = y = 0
    dx, dy = RIGHT
    for length in count(1):
        for _run in range(2):
            for _ in range(length):
                yield x, y
                x, y = x + dx, y + dy
            dx, dy = turn_left((dx, dy))


def part1(square: int) -> int:
    """Count the steps from the square to the access port."""
    x, y = next(islice(spiral(), square - 1, None))
    return abs(x) + abs(y)


def part2(square: int) -> int:
    """Find the first value written that is larger than the input."""
    places = spiral()
    value = 1
    written = {next(places): value}
    while value <= square:
        x, y = next(places)
        value = written[x, y] = sum(written.get((x + dx, y + dy), 0) for dx, dy in AROUND)
    return value
