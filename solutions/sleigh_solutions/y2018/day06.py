"""Chronal Coordinates: an area is infinite exactly if it touches the edge of the coordinates' bounding box.

A step outwards from that edge adds 1 to every distance, so the closest coordinate stays the closest.

The safe region may reach beyond the box. A location's total distance is a sum for its column plus a sum for
its row. With the rows' sums sorted, one binary search counts the safe locations in a column.
"""

from bisect import bisect_left
from contextlib import suppress
from itertools import product
from typing import TYPE_CHECKING

import numpy as np

from sleigh.toolkit import Point, manhattan, match_lines

if TYPE_CHECKING:
    from random import Random

LARGEST = 2000  # Real coordinates are below 400.
REAL_COUNT = 50


def parse(text: str) -> list[Point]:
    points = [(int(line[1]), int(line[2])) for line in match_lines(text, r"(\d+), (\d+)", like="40, 7")]
    for number, point in enumerate(points, start=1):
        if max(point) > LARGEST:
            raise ValueError(f"line {number}: expected coordinates of at most {LARGEST}")
    return points


def part1(points: list[Point]) -> int:
    """Find the size of the largest area that is not infinite."""
    xs, ys = (np.arange(min(axis), max(axis) + 1, dtype=np.int16) for axis in zip(*points, strict=True))
    tie = len(points)
    owner = np.full((len(xs), len(ys)), tie)
    nearest = np.full(owner.shape, 2 * LARGEST + 1, np.int16)
    for index, (x, y) in enumerate(points):
        distance = np.add.outer(abs(xs - x), abs(ys - y))
        owner[distance == nearest] = tie
        owner[distance < nearest] = index
        nearest = np.minimum(nearest, distance)

    areas = np.bincount(owner.ravel(), minlength=tie)
    for edge in (owner[0], owner[-1], owner[:, 0], owner[:, -1]):
        areas[edge] = 0
    if not areas[:tie].any():
        raise ValueError("no area is finite")
    return int(areas[:tie].max())


def total_distances(axis: list[int], limit: int) -> list[int]:
    """Return the sum of the distances along one axis, for every place at which it can be below `limit`."""
    margin = limit // len(axis)  # Further out, each coordinate alone takes more than its share of the limit.
    places = range(min(axis) - margin, max(axis) + margin + 1)
    return sorted(sum(abs(place - each) for each in axis) for place in places)


def part2(points: list[Point], *, limit: int = 10_000) -> int:
    """Count the locations whose total distance to all the coordinates is less than `limit`."""
    columns = total_distances([x for x, _ in points], limit)
    rows = total_distances([y for _, y in points], limit)
    return sum(bisect_left(rows, limit - column) for column in columns)


def fair_input(text: str, *, part: int = 1, limit: int = 10_000) -> bool:
    """The coordinates are distinct, an area is finite, and there is a safe region inside their box.

    Among as many coordinates as a real input has, the region may stick out a little.
    """
    points = parse(text)
    if len(set(points)) < len(points) or not part1(points):
        return False
    if part == 1:
        return True
    xs, ys = (sorted(axis) for axis in zip(*points, strict=True))
    middle = len(points) // 2  # Along each edge of the box, the total distance is least at the median.
    edges = [(xs[0], ys[middle]), (xs[-1], ys[middle]), (xs[middle], ys[0]), (xs[middle], ys[-1])]
    is_inside = all(sum(manhattan(edge, point) for point in points) >= limit for edge in edges)
    return part2(points, limit=limit) > 0 and (is_inside or len(points) >= REAL_COUNT)


def random_input(random: "Random", size: int) -> str:
    """Pick coordinates close together, so that even a low limit leaves a safe region."""
    side = min(4 + size // 3, 40)
    places = list(product(range(1, side + 1), repeat=2))
    while True:
        text = "\n".join(f"{x}, {y}" for x, y in random.sample(places, random.randint(5, side + 2)))
        with suppress(ValueError):
            part1(parse(text))
            return text
