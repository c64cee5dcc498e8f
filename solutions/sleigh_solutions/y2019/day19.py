"""Tractor Beam: the beam is a wedge, so whether a point is in it depends on the point's bearing alone.

    bearing   0 ------- left miss ?????? first hit ####### last hit ?????? right miss ------- 1

A drone is needed only for a bearing in one of the two doubtful gaps, and each drone narrows its gap. So a few
dozen settle thousands of points, whatever the slope, and rows that the beam slips through are no trouble.

The statement shows a wedge but does not promise one. Each part sends more drones to check its result.
"""

from bisect import bisect_left
from itertools import product
from math import inf
from typing import TYPE_CHECKING

from sleigh_solutions.y2019.intcode import Machine, Program, read_program

if TYPE_CHECKING:
    from random import Random

LEFT, INSIDE, RIGHT = -1, 0, 1
FINEST_SWEEP = 12  # A beam that 2**12 bearings all miss is taken to have no width.
FURTHEST = 1_000_000  # The answer's form leaves room only for a y below 10,000.


def parse(text: str) -> Program:
    return read_program(text)


def is_pulled(program: Program, x: int, y: int) -> bool:
    reply = Machine(program).run(x, y)
    if reply not in ([0], [1]):
        raise ValueError(f"expected 0 or 1 from the drone at {x},{y}, found {reply[:20]}")
    return reply == [1]


def bearing_of(x: int, y: int) -> float:
    """Return 0 for straight down, up to 1 for straight across. Equal fractions round to the same float."""
    return x / (x + y)


def bearing_in_beam(program: Program) -> float:
    """Sweep ever finer until a drone is pulled."""
    for reach in (2**power for power in range(FINEST_SWEEP + 1)):
        for x in range(1, reach, 2) if reach > 1 else (0, 1):
            if is_pulled(program, x, reach - x):
                return bearing_of(x, reach - x)
    raise ValueError("no drone finds the beam")


class Beam:
    def __init__(self, program: Program) -> None:
        self.program = program
        self.first_hit = self.last_hit = bearing_in_beam(program)
        self.left_miss, self.right_miss = -inf, inf
        # A binary search for each edge along a far diagonal all but closes the gaps.
        reach = 2**FINEST_SWEEP
        for side in (INSIDE, RIGHT):
            bisect_left(range(reach + 1), side, key=lambda x: self.side(x, reach - x))

    def side(self, x: int, y: int) -> int:
        """Say whether a point is to the left of the beam, inside it, or to its right."""
        if x == y == 0:
            return INSIDE
        bearing = bearing_of(x, y)
        if self.left_miss < bearing < self.first_hit or self.last_hit < bearing < self.right_miss:
            if is_pulled(self.program, x, y):
                self.first_hit, self.last_hit = min(self.first_hit, bearing), max(self.last_hit, bearing)
            elif bearing < self.first_hit:
                self.left_miss = bearing
            else:
                self.right_miss = bearing
        return LEFT if bearing < self.first_hit else RIGHT if bearing > self.last_hit else INSIDE

    def check(self, points: list[tuple[int, int]]) -> None:
        for x, y in points:
            if is_pulled(self.program, x, y) != (self.side(x, y) == INSIDE):
                raise ValueError(f"the beam is not a wedge, as the drone at {x},{y} shows")


def part1(program: Program, *, area: int = 50) -> int:
    """Count the points in the beam within `area` by `area` of the emitter."""
    beam = Beam(program)
    points = list(product(range(area), range(area)))
    beam.check([(x, y) for x, y in points if max(x, y) in (0, area // 4, area - 1)])
    return sum(beam.side(x, y) == INSIDE for x, y in points)


def part2(program: Program, *, ship: int = 100) -> int:
    """Find the closest square of side `ship` that fits in the beam."""
    if ship < 1:
        raise ValueError(f"ship must be 1 or more, not {ship}")
    beam = Beam(program)
    # Only two corners can stick out. Each move is forced, so the square never passes its first fit.
    x = y = 0
    while x + y < FURTHEST:
        if beam.side(x, y + ship - 1) == LEFT:
            x += 1
        elif beam.side(x + ship - 1, y) == RIGHT:
            y += 1
        else:
            xs, ys = (max(x - 1, 0), x, x + ship - 1), (max(y - 1, 0), y, y + ship - 1)
            beam.check(list(product(xs, ys)))
            return 10000 * x + y
    raise ValueError("the beam is too narrow for the ship")


def fair_input(text: str) -> bool:
    """The drone halts. The beam is a wedge clear of both axes, and holds the ship at a y below 10,000."""
    program = parse(text)
    Machine(program).finish(0, 0)
    beam = Beam(program)
    beam.check(list(product(range(20), range(20))))
    x, y = divmod(part2(program), 10000)
    is_clear = beam.side(0, 1) == LEFT and beam.side(1, 0) == RIGHT
    return is_clear and part1(program) > 1 and is_pulled(program, x, y + 99) and is_pulled(program, x + 99, y)


def random_input(random: "Random", size: int) -> str:
    """Make a program that pulls where `left * y <= scale * x <= right * y`."""
    scale = random.randint(5, 8 + size)
    left = random.randint(scale // 3, 2 * scale)
    right = left + random.randint(1 + scale // 6, 2 + scale // 3)
    scaled = f"3,0,3,1,1002,0,{scale},0,1002,1,{left},2,1002,1,{right},3"
    return f"{scaled},7,0,2,2,7,3,0,3,8,2,3,0,4,0,99"
