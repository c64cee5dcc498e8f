"""The N-Body Problem: the axes never affect one another, so the whole repeats at the lcm of their periods.

A step can be undone, so the first state to come again is the starting one. Better still, moons that all come
to rest go on to retrace their path. If they rest anywhere but at the start, that is half of the period.
"""

from collections.abc import Iterator
from itertools import islice
from math import lcm
from typing import TYPE_CHECKING

from sleigh.toolkit import match_lines

if TYPE_CHECKING:
    from random import Random

Axis = tuple[int, ...]  # It holds one number for each moon.
MOONS = 4
AT_REST = (0,) * MOONS
PATIENCE = 5_000_000  # Some starts never come back. Real ones rest within about 150,000 steps.


def parse(text: str) -> list[Axis]:
    moons = match_lines(text, r"<x=(-?\d+), y=(-?\d+), z=(-?\d+)>", like="<x=7, y=-3, z=12>")
    if len(moons) != MOONS:
        raise ValueError(f"expected four moons, found {len(moons)}")
    return [tuple(int(moon[axis]) for moon in moons) for axis in (1, 2, 3)]


def motion(start: Axis) -> Iterator[tuple[Axis, Axis]]:
    """Yield the positions and velocities after each step. Loops over the moons would be far slower."""
    a, b, c, d = start
    va = vb = vc = vd = 0
    while True:
        ab = 1 if a < b else -1 if a > b else 0  # This is the pull of b on a.
        ac = 1 if a < c else -1 if a > c else 0
        ad = 1 if a < d else -1 if a > d else 0
        bc = 1 if b < c else -1 if b > c else 0
        bd = 1 if b < d else -1 if b > d else 0
        cd = 1 if c < d else -1 if c > d else 0
        va += ab + ac + ad
        vb += bc + bd - ab
        vc += cd - ac - bc
        vd -= ad + bd + cd
        a += va
        b += vb
        c += vc
        d += vd
        yield (a, b, c, d), (va, vb, vc, vd)


def first_rest(start: Axis) -> tuple[int, Axis]:
    """Return when and where the moons next stand still on this axis."""
    for steps, (positions, velocities) in enumerate(islice(motion(start), PATIENCE), start=1):
        if velocities == AT_REST:
            return steps, positions
    raise ValueError(f"moons that start at {start} on one axis do not come to rest in {PATIENCE} steps")


def period(start: Axis) -> int:
    steps, positions = first_rest(start)
    return steps if positions == start else 2 * steps


def part1(axes: list[Axis], *, steps: int = 1000) -> int:
    """Find the total energy after `steps` steps."""
    if steps < 0:
        raise ValueError(f"steps must be 0 or more, not {steps}")
    if not steps:  # The moons begin at rest.
        return 0
    states = [next(islice(motion(axis), steps - 1, None)) for axis in axes]
    energy = 0
    for moon in range(MOONS):
        potential = sum(abs(positions[moon]) for positions, _ in states)
        kinetic = sum(abs(velocities[moon]) for _, velocities in states)
        energy += potential * kinetic
    return energy


def part2(axes: list[Axis]) -> int:
    """Count the steps until a state comes again."""
    return lcm(*map(period, axes))


def fair_input(text: str, *, part: int = 2) -> bool:
    """The moons move along every axis, and the whole period is twice the wait for all of them to rest."""
    axes = parse(text)
    if any(len(set(axis)) == 1 for axis in axes):
        return False
    return part == 1 or part2(axes) == 2 * lcm(*(first_rest(axis)[0] for axis in axes))


def random_input(random: "Random", size: int, *, part: int = 2) -> str:
    """Put the moons close together, so that some share a coordinate. Each axis soon comes to rest."""

    def axis() -> Axis:
        while True:
            reach = min(size + 1, 19) if random.random() < 0.7 else 12
            start = tuple(random.randint(-reach, reach) for _ in range(MOONS))
            if any(velocities == AT_REST for _, velocities in islice(motion(start), min(100 * size, 5000))):
                return start

    while True:
        text = "\n".join(f"<x={x}, y={y}, z={z}>" for x, y, z in zip(axis(), axis(), axis(), strict=True))
        if fair_input(text, part=part):
            return text
