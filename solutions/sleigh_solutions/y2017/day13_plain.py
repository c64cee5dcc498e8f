"""Packet Scanners: a scanner is at the top every 2 * (range - 1) picoseconds, so none need be moved.

The packet reaches a layer at the time delay + depth. Part 2 tries one delay after another, and gives each up
at the first scanner that catches it.
"""

from itertools import count

from sleigh_solutions.y2017.day13 import parse as parse


def is_at_top(scan_range: int, time: int) -> bool:
    return scan_range == 1 or time % (2 * (scan_range - 1)) == 0


def part1(layers: dict[int, int]) -> int:
    """Find the severity of leaving at once."""
    return sum(depth * scan_range for depth, scan_range in layers.items() if is_at_top(scan_range, depth))


def part2(layers: dict[int, int]) -> int:
    """Find the shortest delay that passes every scanner, even the one at depth 0, which has no severity."""
    return next(
        delay
        for delay in count()
        if not any(is_at_top(scan_range, delay + depth) for depth, scan_range in layers.items())
    )
