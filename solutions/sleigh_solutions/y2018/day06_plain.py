"""Chronal Coordinates, location by location: only a box around the coordinates needs to be searched.

A step outwards from the edge of their bounding box adds 1 to every distance. So the closest coordinate stays
the closest, and an area that touches the edge is infinite. The same step adds 1 for each coordinate to the
total distance, which tells how far beyond the box the safe region can reach.
"""

from collections import Counter
from itertools import product

from sleigh.toolkit import Point, match_lines


def parse(text: str) -> list[Point]:
    lines = match_lines(text, r"(\d{1,3}), (\d{1,3})", like="40, 7")
    return [(int(line[1]), int(line[2])) for line in lines]


def bounding_box(points: list[Point], margin: int = 0) -> tuple[range, range]:
    """Return its columns and its rows."""
    xs, ys = zip(*points, strict=True)
    return range(min(xs) - margin, max(xs) + margin + 1), range(min(ys) - margin, max(ys) + margin + 1)


def distances_from(x: int, y: int, points: list[Point]) -> list[int]:
    return [abs(x - other_x) + abs(y - other_y) for other_x, other_y in points]


def part1(points: list[Point]) -> int:
    """Find the size of the largest area that is not infinite."""
    columns, rows = bounding_box(points)
    areas: Counter[Point] = Counter()
    infinite = set()
    for x, y in product(columns, rows):
        distances = distances_from(x, y, points)
        least = min(distances)
        if distances.count(least) == 1:
            owner = points[distances.index(least)]
            areas[owner] += 1
            if x in (columns[0], columns[-1]) or y in (rows[0], rows[-1]):
                infinite.add(owner)
    if not (finite := areas.keys() - infinite):
        raise ValueError("no area is finite")
    return max(areas[owner] for owner in finite)


def part2(points: list[Point], *, limit: int = 10_000) -> int:
    """Count the locations whose total distance to all the coordinates is less than `limit`."""
    columns, rows = bounding_box(points, margin=limit // len(points))
    return sum(sum(distances_from(x, y, points)) < limit for x, y in product(columns, rows))
