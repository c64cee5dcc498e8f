"""Four-Dimensional Adventure: only 128 places lie within reach of a point, so look there for its neighbours.

No two points are compared. Each is packed into one integer, as digits in a base that is wider than the
points are spread, so that a step in four dimensions is one addition. A flood fill takes each constellation
out of the set of points in turn.
"""

from collections.abc import Sequence
from itertools import product
from typing import TYPE_CHECKING

from sleigh.toolkit import match_lines

if TYPE_CHECKING:
    from random import Random

REACH = 3
STEPS = [step for step in product(range(-REACH, REACH + 1), repeat=4) if 0 < sum(map(abs, step)) <= REACH]


def parse(text: str) -> list[tuple[int, ...]]:
    lines = match_lines(text, r" *(-?\d+),(-?\d+),(-?\d+),(-?\d+)", like="4,-1,0,7")
    return [tuple(map(int, line.groups())) for line in lines]


def packed(point: Sequence[int], base: int) -> int:
    return sum(coordinate * base**axis for axis, coordinate in enumerate(point))


def part1(points: list[tuple[int, ...]]) -> int:
    """Count the constellations."""
    base = max(map(max, points)) - min(map(min, points)) + REACH + 1
    steps = [packed(step, base) for step in STEPS]
    unvisited = {packed(point, base) for point in points}
    constellations = 0
    while unvisited:
        constellations += 1
        members = [unvisited.pop()]
        for member in members:
            neighbours = unvisited.intersection([member + step for step in steps])
            unvisited -= neighbours
            members += neighbours
    return constellations


def fair_input(text: str) -> bool:
    """There are several points, all distinct, and no line is indented."""
    points = parse(text)
    return len(set(points)) == len(points) > 1 and " " not in text


def random_input(random: "Random", size: int) -> str:
    """Put each point about a reach away from an earlier one, so that a late one may join constellations."""
    points = [tuple(random.randint(-3, 3) for _ in range(4))]
    while len(points) < min(size + 2, 1000):
        point = tuple(at + random.choice([-2, -1, 0, 0, 1, 2]) for at in random.choice(points))
        if point not in points and max(map(abs, point)) <= 8:
            points.append(point)
    random.shuffle(points)
    return "\n".join(",".join(map(str, point)) for point in points)
