"""No Such Thing as Too Much: each container is used or skipped, and twenty make only a million choices."""

from itertools import combinations

from sleigh_solutions.y2015.day17 import parse as parse


def ways_to_fill(containers: list[int], liters: int) -> int:
    if liters == 0:
        return 1
    if liters < 0 or not containers:
        return 0
    first, *rest = containers
    return ways_to_fill(rest, liters - first) + ways_to_fill(rest, liters)


def part1(containers: list[int], *, liters: int = 150) -> int:
    """Count the combinations that hold the eggnog exactly."""
    return ways_to_fill(containers, liters)


def part2(containers: list[int], *, liters: int = 150) -> int:
    """Count those among them that use the fewest containers."""
    for size in range(len(containers) + 1):
        if ways := sum(sum(chosen) == liters for chosen in combinations(containers, size)):
            return ways
    raise ValueError(f"no choice of containers holds exactly {liters} liters")
