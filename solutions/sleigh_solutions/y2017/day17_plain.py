"""Spinlock: 0 stays at the front, so the value after it is the last one that is inserted at position 1."""

from sleigh_solutions.y2017.day17 import check
from sleigh_solutions.y2017.day17 import parse as parse
from sleigh_solutions.y2017.day17 import part1 as part1


def part2(steps: int, *, insertions: int = 50_000_000) -> int:
    """Find the value after 0. No buffer is needed, since its length is the value that is next to go in."""
    check(insertions)
    position = after_zero = 0
    for value in range(1, insertions + 1):
        position = (position + steps) % value + 1
        if position == 1:
            after_zero = value
    return after_zero
