"""Reactor Reboot: the last step that touches a cube decides it, so count what shows of each "on" cuboid.

Read the plain variant first: it adds and subtracts overlaps.

Few of the later steps overlap a cuboid. One of them hides a part, and the rest is at most six slabs, one
beyond each of that step's faces. In two dimensions there are four:

    +---+-------+---+
    |   |   4   |   |
    |   +-------+   |
    | 1 | cover | 2 |
    |   +-------+   |
    |   |   3   |   |
    +---+-------+---+

Each slab keeps only the steps that reach into it, and so on, until nothing is left to hide it. No cube is
counted twice, so deep overlaps do not blow up, as they would with inclusion and exclusion.
"""

from collections.abc import Iterator
from itertools import dropwhile
from math import prod
from typing import TYPE_CHECKING, NamedTuple

from sleigh.toolkit import match_lines, overlap

if TYPE_CHECKING:
    from random import Random

REACH = 50  # Of the initialization procedure.
REGION = range(-REACH, REACH + 1)

Cuboid = tuple[range, ...]  # Its x, y and z.


class Step(NamedTuple):
    on: bool
    cuboid: Cuboid


def parse(text: str) -> list[Step]:
    pattern = r"(on|off) x=(-?\d+)\.\.(-?\d+),y=(-?\d+)\.\.(-?\d+),z=(-?\d+)\.\.(-?\d+)"
    steps = []
    for number, line in enumerate(match_lines(text, pattern, like="on x=-4..7,y=0..2,z=5..5"), start=1):
        x0, x1, y0, y1, z0, z1 = map(int, line.groups()[1:])
        cuboid = range(x0, x1 + 1), range(y0, y1 + 1), range(z0, z1 + 1)
        if not all(cuboid):
            raise ValueError(f"line {number}: a range must run from low to high")
        steps.append(Step(line[1] == "on", cuboid))
    return steps


def volume(cuboid: Cuboid) -> int:
    return prod(side.stop - side.start for side in cuboid)


def overlapping(cuboid: Cuboid, others: list[Cuboid]) -> list[Cuboid]:
    for axis, side in enumerate(cuboid):
        start, stop = side.start, side.stop
        others = [other for other in others if other[axis].start < stop and start < other[axis].stop]
    return others


def slabs(cuboid: Cuboid, cover: Cuboid) -> Iterator[Cuboid]:
    """Slice off whatever sticks out of the cover, an axis at a time. The core that remains is hidden."""
    core = tuple(map(overlap, cuboid, cover))
    for axis, (whole, hidden) in enumerate(zip(cuboid, core, strict=True)):
        for side in range(whole.start, hidden.start), range(hidden.stop, whole.stop):
            if side:
                yield (*core[:axis], side, *cuboid[axis + 1 :])


def count_uncovered(cuboid: Cuboid, covers: list[Cuboid]) -> int:
    cubes = 0
    # The biggest cover is taken first, from the end: it tends to leave the least to carve.
    pieces = [(cuboid, sorted(overlapping(cuboid, covers), key=volume))]
    while pieces:
        piece, covers = pieces.pop()
        if covers:
            cover = covers.pop()
            pieces += [(slab, overlapping(slab, covers)) for slab in slabs(piece, cover)]
        else:
            cubes += volume(piece)
    return cubes


def reboot(steps: list[Step]) -> int:
    """Count the cubes that are on after the steps."""
    cuboids = [step.cuboid for step in steps]
    return sum(
        count_uncovered(cuboid, cuboids[index + 1 :]) for index, (on, cuboid) in enumerate(steps) if on
    )


def part1(steps: list[Step]) -> int:
    """Count the cubes that end up on in the initialization region."""
    clipped = [Step(on, tuple(overlap(side, REGION) for side in cuboid)) for on, cuboid in steps]
    return reboot([step for step in clipped if all(step.cuboid)])


def part2(steps: list[Step]) -> int:
    """Count them in the whole reactor."""
    return reboot(steps)


def fair_input(text: str) -> bool:
    """Steps within the initialization region come first, beginning with "on".

    Then come some that miss the region, and reach beyond it on every axis, so any axis tells the two apart.
    """
    steps = parse(text)
    outer = list(dropwhile(lambda step: all(axes_within(step.cuboid)), steps))
    return (
        steps[0].on
        and 0 < len(outer) < len(steps)
        and not any(any(axes_within(cuboid)) for _, cuboid in outer)
        and part1([Step(True, cuboid) for _, cuboid in outer]) == 0
    )


def axes_within(cuboid: Cuboid) -> list[bool]:
    """Say for each axis whether the cuboid stays within the initialization region."""
    return [overlap(side, REGION) == side for side in cuboid]


def random_input(random: "Random", size: int) -> str:
    """Make steps that crowd together, so that they overlap and share faces, in the region and outside it.

    The inner ones may touch the region's edge. The outer ones lie on any side, and may span it on one axis.
    """
    count, span = min(size + 1, 50), 2 * min(size + 2, REACH)
    inside = random.choice([count - 1, random.randint(1, count - 1)])
    inner = [random.choice([-span // 2, -span // 2, -REACH, REACH - span]) for _ in "xyz"]
    near = random.choice([REACH + 1, REACH + 1, 9_999])
    stretch = 1 if near == REACH + 1 else 99  # Real volumes are too large for 32 bits.
    outer = [random.choice([near, -near - span * stretch]) for _ in "xyz"]
    lines = []
    for index in range(count):
        firsts, step = (inner, 1) if index < inside else (outer, stretch)
        ranges = [sorted(random.sample(range(first, first + span * step + 1, step), 2)) for first in firsts]
        if index >= inside and random.random() < 0.3:
            ranges[random.randrange(3)] = [-near - random.randint(0, span), near + random.randint(0, span)]
        cuboid = ",".join(f"{axis}={low}..{high}" for axis, (low, high) in zip("xyz", ranges, strict=True))
        lines.append(f"{random.choice(['on', 'off']) if index else 'on'} {cuboid}")
    return "\n".join(lines)
