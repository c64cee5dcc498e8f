"""Elves Look, Elves Say: this writes the whole sequence out, and it grows by about 30% with each step."""

from sleigh_solutions.y2015.day10 import parse as parse
from sleigh_solutions.y2015.day10 import say


def length_after(steps: int, digits: str) -> int:
    for _ in range(steps):
        digits = say(digits)
    return len(digits)


def part1(digits: str, *, steps: int = 40) -> int:
    """Find the length of the sequence after `steps` steps."""
    return length_after(steps, digits)


def part2(digits: str, *, steps: int = 50) -> int:
    """Find it after some more."""
    return length_after(steps, digits)
