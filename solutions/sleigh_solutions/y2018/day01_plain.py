"""Chronal Calibration, change by change: go round and round the list, and keep a set of the frequencies."""

from itertools import cycle, islice

from sleigh_solutions.y2018.day01 import parse as parse
from sleigh_solutions.y2018.day01 import part1 as part1

MOST_CHANGES = 5_000_000  # Real lists need about 150,000.


def part2(changes: list[int]) -> int:
    """Find the first frequency that is reached twice."""
    frequency = 0
    seen = {frequency}
    for change in islice(cycle(changes), MOST_CHANGES):
        frequency += change
        if frequency in seen:
            return frequency
        seen.add(frequency)
    raise ValueError(f"no frequency is reached twice in {MOST_CHANGES} changes")
