"""Reactor Reboot: a small region fits in a set, but the whole reactor is counted by inclusion and exclusion.

Keep cuboids with weights, such that those around a cube add up to 1 if it is on, and to 0 if it is off. The
overlap of two cuboids is a cuboid, so a step can cancel all that lies within it by adding each overlap with
the opposite weight.
"""

from collections import Counter
from itertools import product

from sleigh.toolkit import overlap
from sleigh_solutions.y2021.day22 import REGION, Cuboid, Step, volume
from sleigh_solutions.y2021.day22 import parse as parse


def part1(steps: list[Step]) -> int:
    """Count the cubes that end up on in the initialization region."""
    lit: set[tuple[int, ...]] = set()
    for on, cuboid in steps:
        cubes = product(*(overlap(side, REGION) for side in cuboid))
        if on:
            lit.update(cubes)
        else:
            lit.difference_update(cubes)
    return len(lit)


def part2(steps: list[Step]) -> int:
    """Count them in the whole reactor."""
    weights: dict[Cuboid, int] = {}
    for on, cuboid in steps:
        after = Counter(weights)  # A copy, so that the step does not meet its own overlaps.
        for other, weight in weights.items():
            shared = tuple(map(overlap, cuboid, other))
            if all(shared):
                after[shared] -= weight
        if on:
            after[cuboid] += 1
        weights = {each: weight for each, weight in after.items() if weight != 0}
    return sum(weight * volume(cuboid) for cuboid, weight in weights.items())
