"""Restroom Redoubt: each axis wraps on its own, and the robots huddle on both when they draw the tree.

The columns repeat after `width` seconds and the rows after `height`. So find the second with the lowest
variance for each, and then the first second that is both of them at once.
"""

from collections import Counter
from math import prod
from statistics import median, pvariance

from sleigh.toolkit import match_lines

Axis = list[tuple[int, int]]  # Each robot's start and velocity in one direction.


def parse(text: str) -> tuple[Axis, Axis]:
    lines = match_lines(text, r"p=(\d+),(\d+) v=(-?\d+),(-?\d+)", like="p=12,7 v=-5,31")
    robots = [tuple(map(int, line.groups())) for line in lines]
    return [(x, dx) for x, _, dx, _ in robots], [(y, dy) for _, y, _, dy in robots]


def after(seconds: int, axis: Axis, size: int) -> list[int]:
    return [(start + velocity * seconds) % size for start, velocity in axis]


def tightest_second(axis: Axis, size: int, frame: int) -> int:
    """Some second is always the tightest, so check that most robots are then within a picture's frame."""
    tightest = min(range(size), key=lambda second: pvariance(after(second, axis, size)))
    places = after(tightest, axis, size)
    middle = median(places)
    if sum(abs(place - middle) <= frame / 2 for place in places) <= len(places) / 2:
        raise ValueError("the robots never gather into a picture")
    return tightest


def part1(robots: tuple[Axis, Axis], *, width: int = 101, height: int = 103, seconds: int = 100) -> int:
    """Multiply the numbers of robots in the four quadrants."""
    across, down = robots
    middle_x, middle_y = (width - 1) / 2, (height - 1) / 2
    quadrants: Counter[tuple[bool, bool]] = Counter()
    for x, y in zip(after(seconds, across, width), after(seconds, down, height), strict=True):
        if x != middle_x and y != middle_y:
            quadrants[x < middle_x, y < middle_y] += 1
    return prod(quadrants.values()) if len(quadrants) == 4 else 0


def part2(robots: tuple[Axis, Axis], *, width: int = 101, height: int = 103, frame: int = 40) -> int:
    """Find the first second at which the robots show the tree."""
    across, down = robots
    for_columns, for_rows = tightest_second(across, width, frame), tightest_second(down, height, frame)
    for second in range(for_columns, width * height, width):
        if second % height == for_rows:
            return second
    raise ValueError("the robots never huddle on both axes at once")
