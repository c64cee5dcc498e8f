"""Timing is Everything: the times that suit some discs recur evenly, so try only those on the next."""

from math import lcm

from sleigh_solutions.y2016.day15 import EXTRA_DISC, Disc
from sleigh_solutions.y2016.day15 import parse as parse


def first_time(discs: list[Disc], times: range) -> int:
    """Return the first of the times that suits every disc. The capsule meets disc n after n seconds."""
    for time in times:
        if all(
            (disc.position + number + time) % disc.size == 0 for number, disc in enumerate(discs, start=1)
        ):
            return time
    raise ValueError("the discs never line up")


def period(discs: list[Disc]) -> int:
    """Return how often the discs are all back where they began. For different primes it is their product."""
    return lcm(*(disc.size for disc in discs))


def part1(discs: list[Disc]) -> int:
    """Find the first time at which a capsule falls through every disc."""
    return first_time(discs, range(period(discs)))


def part2(discs: list[Disc]) -> int:
    """Find it with one more disc at the bottom."""
    more = [*discs, EXTRA_DISC]
    return first_time(more, range(part1(discs), period(more), period(discs)))
