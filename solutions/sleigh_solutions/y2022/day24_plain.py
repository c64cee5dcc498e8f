"""Blizzard Basin: keep the set of points where the expedition could be, minute by minute.

No blizzard has to be moved. One is on a point now if it started as many steps upwind as minutes have passed.
"""

from itertools import pairwise
from math import lcm

from sleigh.toolkit import DIRECTIONS, SIDES, Point
from sleigh_solutions.y2022.day24 import parse as parse


def journey(rows: list[str], trips: int) -> int:
    valley = [row[1:-1] for row in rows[1:-1]]
    width, height = len(valley[0]), len(valley)
    gaps = [(rows[0].index(".") - 1, -1), (rows[-1].index(".") - 1, height)]
    winds = [(arrow, *DIRECTIONS[arrow]) for arrow in "<>^v"]

    def is_clear(point: Point, minute: int) -> bool:
        x, y = point
        if not (0 <= x < width and 0 <= y < height):
            return point in gaps
        return all(
            valley[(y - dy * minute) % height][(x - dx * minute) % width] != arrow for arrow, dx, dy in winds
        )

    minute = 0
    for start, goal in pairwise(gaps[stop % 2] for stop in range(trips + 1)):
        places, a_period_ago = {start}, None
        while goal not in places:
            minute += 1
            within_a_step = places | {(x + dx, y + dy) for x, y in places for dx, dy in SIDES}
            places = {point for point in within_a_step if is_clear(point, minute)}
            # The blizzards repeat, so if a whole period gains no place then no later one will.
            if minute % lcm(width, height) == 0:
                if places == a_period_ago:
                    raise ValueError("the blizzards leave no way across the valley")
                a_period_ago = places
    return minute


def part1(rows: list[str]) -> int:
    """Find the fewest minutes to cross the valley."""
    return journey(rows, trips=1)


def part2(rows: list[str]) -> int:
    """Find the fewest to cross it, go back, and cross it again."""
    return journey(rows, trips=3)
