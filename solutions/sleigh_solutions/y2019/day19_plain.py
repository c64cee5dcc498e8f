"""Tractor Beam, drone by drone: follow the left edge of the beam downwards until the ship fits.

With the ship's bottom left corner on that edge, it fits as soon as its top right corner is in the beam too.
"""

from itertools import product

from sleigh_solutions.y2019.day19 import is_pulled
from sleigh_solutions.y2019.day19 import parse as parse
from sleigh_solutions.y2019.intcode import Program

ROWS = 10_000  # The answer's form leaves room for no more.
FLATTEST = 10  # The beam is taken to move at most this many columns a row.


def part1(program: Program, *, area: int = 50) -> int:
    """Count the points in the beam within `area` by `area` of the emitter."""
    return sum(is_pulled(program, x, y) for x, y in product(range(area), range(area)))


def part2(program: Program, *, ship: int = 100) -> int:
    """Find the closest square of side `ship` that fits in the beam."""
    left = 0
    for top in range(ROWS):
        bottom = top + ship - 1
        # Close to the emitter, the beam is so thin that it misses some rows.
        edge = next((x for x in range(left, FLATTEST * bottom + 1) if is_pulled(program, x, bottom)), None)
        if edge is not None:
            left = edge
            if is_pulled(program, left + ship - 1, top):
                return 10000 * left + top
    raise ValueError("the beam is too narrow for the ship")
