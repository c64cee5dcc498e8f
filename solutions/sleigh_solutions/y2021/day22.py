"""Reactor Reboot: the last step that touches a cube decides it, so count what shows of each "on" cuboid.

A sweep along each axis finds, as a bit set, the later steps that overlap each step. There are few. One
of them hides part of the cuboid, and the rest is at most six slabs, one beyond each of that one's faces.
Each slab keeps only the steps that reach into it, and so on, until nothing is left to hide it. No cube is
counted twice, so deep overlaps do not blow up, as they would with inclusion and exclusion.

A reboot is refused if it passes one of the three limits below, which bound the memory and the time.
"""

from collections.abc import Iterator
from itertools import dropwhile
from typing import TYPE_CHECKING, NamedTuple

from sleigh.toolkit import match_lines

if TYPE_CHECKING:
    from random import Random

MOST_STEPS = 20_000  # Real inputs have 420.
MOST_OVERLAPS = 1_000_000  # Real inputs have about 2,000.
MOST_WORK = 5_000_000  # Steps met by all the slabs together.
REACH = 50  # Of the initialization procedure.

Cuboid = list[int]  # Three lower bounds, then three upper bounds that lie just outside.
AXES = (0, 3), (1, 4), (2, 5)  # Where each axis has its bounds.


class Step(NamedTuple):
    on: bool
    cuboid: Cuboid


def parse(text: str) -> list[Step]:
    pattern = r"(on|off) x=(-?\d+)\.\.(-?\d+),y=(-?\d+)\.\.(-?\d+),z=(-?\d+)\.\.(-?\d+)"
    steps = []
    for number, line in enumerate(match_lines(text, pattern, like="on x=-4..7,y=0..2,z=5..5"), start=1):
        x0, x1, y0, y1, z0, z1 = map(int, line.groups()[1:])
        if x0 > x1 or y0 > y1 or z0 > z1:
            raise ValueError(f"line {number}: a range must run from low to high")
        steps.append(Step(line[1] == "on", [x0, y0, z0, x1 + 1, y1 + 1, z1 + 1]))
    return steps


def find_overlaps(cuboids: list[Cuboid]) -> list[int]:
    """Return, for each cuboid, the bit set of those before it in the list that overlap it."""
    overlaps = [(1 << index) - 1 for index in range(len(cuboids))]
    for low, high in AXES:
        # Where one ends and another starts, the end sorts first: they only touch.
        faces = [(cuboid[low], True, index) for index, cuboid in enumerate(cuboids)]
        faces += [(cuboid[high], False, index) for index, cuboid in enumerate(cuboids)]
        started = ended = 0
        for _, starts, index in sorted(faces):
            if starts:
                overlaps[index] &= ~ended
                started |= 1 << index
            else:
                overlaps[index] &= started
                ended |= 1 << index
    return overlaps


def members(bits: int) -> Iterator[int]:
    while bits:
        index = bits.bit_length() - 1
        bits ^= 1 << index
        yield index


def volume(cuboid: Cuboid) -> int:
    x0, y0, z0, x1, y1, z1 = cuboid
    return (x1 - x0) * (y1 - y0) * (z1 - z0)


def count_uncovered(pieces: list[tuple[Cuboid, list[Cuboid]]]) -> int:
    """Count the cubes of each piece that are in none of its covers, which all overlap it. Use up `pieces`."""
    cubes = work = 0
    while pieces:
        piece, covers = pieces.pop()
        if not covers:
            cubes += volume(piece)
            continue
        work += len(covers)
        if work > MOST_WORK:
            raise ValueError(f"the reboot is too tangled: its slabs meet more than {MOST_WORK} steps")
        cover = covers.pop()
        for low, high in AXES:  # Slice off whatever sticks out. The core that remains is hidden.
            if (face := cover[low]) > piece[low]:
                slab = piece.copy()
                slab[high] = piece[low] = face
                pieces.append((slab, [other for other in covers if other[low] < face]))
                covers = [other for other in covers if other[high] > face]
            if (face := cover[high]) < piece[high]:
                slab = piece.copy()
                slab[low] = piece[high] = face
                pieces.append((slab, [other for other in covers if other[high] > face]))
                covers = [other for other in covers if other[low] < face]
    return cubes


def reboot(steps: list[Step]) -> int:
    """Count the cubes that are on after the steps."""
    if len(steps) > MOST_STEPS:
        raise ValueError(f"the reboot is too long: it has more than {MOST_STEPS} steps")
    latest_first = [step.cuboid for step in reversed(steps)]
    overlaps = find_overlaps(latest_first)
    if sum(later.bit_count() for later in overlaps) > MOST_OVERLAPS:
        raise ValueError(f"the reboot is too tangled: more than {MOST_OVERLAPS} pairs of steps overlap")
    # The biggest cover is taken first, from the end: it tends to leave the least to carve.
    pieces = [
        (step.cuboid.copy(), sorted((latest_first[index] for index in members(later)), key=volume))
        for step, later in zip(reversed(steps), overlaps, strict=True)
        if step.on
    ]
    return count_uncovered(pieces)


def part1(steps: list[Step]) -> int:
    """Count the cubes that end up on in the initialization region."""
    clipped = [
        Step(on, [min(max(bound, -REACH), REACH + 1) for bound in cuboid])
        for on, cuboid in steps
        if max(cuboid[:3]) <= REACH and min(cuboid[3:]) > -REACH
    ]
    return reboot(clipped)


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
    return [cuboid[low] >= -REACH and cuboid[high] <= REACH + 1 for low, high in AXES]


def random_input(random: "Random", size: int) -> str:
    """Make steps that crowd together, so that they overlap and share faces, in the region and outside it."""
    count, reach = min(size + 1, 50), min(size + 2, REACH)
    inside = random.choice([count - 1, random.randint(1, count - 1)])
    lines = []
    for index in range(count):
        first = -reach if index < inside else REACH + 1
        ranges = (sorted(random.sample(range(first, first + 2 * reach + 1), 2)) for _ in AXES)
        cuboid = ",".join(f"{axis}={low}..{high}" for axis, (low, high) in zip("xyz", ranges, strict=True))
        lines.append(f"{random.choice(['on', 'off']) if index else 'on'} {cuboid}")
    return "\n".join(lines)
