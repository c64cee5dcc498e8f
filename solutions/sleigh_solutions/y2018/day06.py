"""Chronal Coordinates: an area is infinite exactly if it touches the edge of the coordinates' bounding box.

A step outwards from that edge adds 1 to every distance, so the closest coordinate stays the closest.

The safe region may reach beyond the box. A location's total distance is a sum for its column plus a sum for
its row. With the rows' sums sorted, one binary search counts the safe locations in a column.
"""

from bisect import bisect_left
from contextlib import suppress
from typing import TYPE_CHECKING

import numpy as np

from sleigh.toolkit import Point, manhattan, match_lines

if TYPE_CHECKING:
    from random import Random

LARGEST = 2000  # Real coordinates are below 400.
REAL_COUNT, REAL_SIDE = 50, 400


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


def stays_near_box(points: list[Point], limit: int, margin: int) -> bool:
    """Say whether there is a safe region, and it ends less than `margin` beyond the coordinates' box."""
    xs, ys = (sorted(axis) for axis in zip(*points, strict=True))
    x, y = xs[len(xs) // 2], ys[len(ys) // 2]  # Along any line, the total distance is least at the median.
    places = [(x, y), (xs[0] - margin, y), (xs[-1] + margin, y), (x, ys[0] - margin), (x, ys[-1] + margin)]
    middle, *edges = (sum(manhattan(place, point) for point in points) for place in places)
    return middle < limit <= min(edges)


def fair_input(text: str, *, part: int = 1, limit: int = 10_000) -> bool:
    """The coordinates are distinct and below 400, an area is finite, and a safe region is inside their box.

    Among as many coordinates as a real input has, the region may stick out a little.
    """
    points = parse(text)
    if len(set(points)) < len(points) or max(map(max, points)) >= REAL_SIDE or not part1(points):
        return False
    return part == 1 or stays_near_box(points, limit, margin=50 if len(points) >= REAL_COUNT else 0)


def random_input(random: "Random", size: int, *, part: int = 1, limit: int = 10_000) -> str:
    """Pick coordinates close together, or for part 2 as many and as far apart as `limit` calls for.

    A limit below 5 leaves no fair input, and nor does one far above the puzzle's. The last try is given then.
    """
    for _ in range(5000):
        side = min(4 + size // 3, 40)
        count = random.randint(5, side + 2)
        if part == 2:
            count = max(min(count, limit // 3), 5, min(limit // 220, REAL_COUNT))
            # From the middle, a coordinate is half a side away on average, and from an edge three quarters.
            side = min(max(round(limit / count / 0.6), 3) + random.randint(0, 1), REAL_SIDE - 1)
        left, top = (min(random.choice([1, 1, 7, 98]), REAL_SIDE - side) for _ in range(2))
        points = [(left + at % side, top + at // side) for at in random.sample(range(side * side), count)]
        text = "\n".join(f"{x}, {y}" for x, y in points)
        with suppress(ValueError):  # No area may be finite.
            if (part == 1 or stays_near_box(points, limit, margin=0)) and fair_input(text):
                break
    return text
