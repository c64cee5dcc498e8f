"""Four-Dimensional Adventure, pair by pair: each point merges all the constellations that it is close to."""

from sleigh_solutions.y2018.day25 import REACH
from sleigh_solutions.y2018.day25 import parse as parse

Point = tuple[int, ...]


def are_close(one: Point, other: Point) -> bool:
    return sum(abs(a - b) for a, b in zip(one, other, strict=True)) <= REACH


def part1(points: list[Point]) -> int:
    """Count the constellations."""
    constellations: list[list[Point]] = []
    for point in points:
        merged, apart = [point], []
        for members in constellations:
            if any(are_close(point, member) for member in members):
                merged += members
            else:
                apart.append(members)
        constellations = [*apart, merged]
    return len(constellations)
