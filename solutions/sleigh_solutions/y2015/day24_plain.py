"""It Hangs in the Balance: try the first groups from best to worst, until the rest can be shared out too."""

from collections.abc import Iterator
from itertools import combinations
from math import prod

from sleigh_solutions.y2015.day24 import Packages, without
from sleigh_solutions.y2015.day24 import parse as parse


def groups(packages: Packages, weight: int) -> Iterator[Packages]:
    """Yield the groups of this weight, smallest first, and then by their entanglement."""
    for size in range(1, len(packages) + 1):
        fitting = [group for group in combinations(packages, size) if sum(group) == weight]
        yield from sorted(fitting, key=prod)


def can_split(packages: Packages, weight: int) -> bool:
    """Tell whether the packages fall into groups that each have this weight."""
    if sum(packages) == weight:
        return True
    return any(can_split(without(packages, group), weight) for group in groups(packages, weight))


def best_entanglement(packages: Packages, compartments: int) -> int:
    weight, extra = divmod(sum(packages), compartments)
    if extra:
        raise ValueError(f"a weight of {sum(packages)} does not divide into {compartments} groups")
    for group in groups(packages, weight):
        if can_split(without(packages, group), weight):
            return prod(group)
    raise ValueError("the packages cannot be split into groups of equal weight")


def part1(packages: Packages) -> int:
    """Find the entanglement of the best first group of three."""
    return best_entanglement(packages, compartments=3)


def part2(packages: Packages) -> int:
    """Find that of the best first group of four."""
    return best_entanglement(packages, compartments=4)
