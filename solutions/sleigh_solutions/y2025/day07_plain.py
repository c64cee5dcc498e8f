"""Laboratories: beams that meet become one, so sweep down the rows with a set of their columns.

Timelines that meet have the same future but all still count, so they need a count for each column instead.
"""

from collections import Counter

from sleigh_solutions.y2025.day07 import parse as parse


def part1(rows: list[str]) -> int:
    """Count the splitters that a beam reaches."""
    beams: set[int] = set()
    splits = 0
    for row in rows:
        for column, cell in enumerate(row):
            if cell == "S":
                beams.add(column)
            elif cell == "^" and column in beams:
                splits += 1
                beams.remove(column)
                beams.update((column - 1, column + 1))
    return splits


def part2(rows: list[str]) -> int:
    """Count the paths that one particle can take."""
    timelines: Counter[int] = Counter()
    for row in rows:
        for column, cell in enumerate(row):
            if cell == "S":
                timelines[column] = 1
            elif cell == "^":
                arriving = timelines.pop(column, 0)
                timelines[column - 1] += arriving
                timelines[column + 1] += arriving
    return timelines.total()
