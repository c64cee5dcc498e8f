"""Cafeteria: a range is just its two ends, and in order of their starts, ranges that overlap are adjacent."""

from typing import NamedTuple

from sleigh.toolkit import match_lines


class Database(NamedTuple):
    fresh: list[tuple[int, int]]  # The first and last ID of each range.
    available: list[int]


def parse(text: str) -> Database:
    head, _, tail = text.partition("\n\n")
    fresh = [(int(line[1]), int(line[2])) for line in match_lines(head, r"(\d+)-(\d+)", like="20-45")]
    lines = match_lines(tail, r"\d+", like="31", first_line=len(fresh) + 2) if tail else []
    return Database(fresh, [int(line[0]) for line in lines])


def part1(database: Database) -> int:
    """Count the available ingredients that are fresh."""
    fresh, available = database
    return sum(any(first <= ingredient <= last for first, last in fresh) for ingredient in available)


def part2(database: Database) -> int:
    """Count all the IDs that are fresh."""
    merged: list[tuple[int, int]] = []
    for first, last in sorted(database.fresh):
        if merged and first <= merged[-1][1]:
            start, end = merged[-1]
            merged[-1] = start, max(end, last)
        else:
            merged.append((first, last))
    return sum(last - first + 1 for first, last in merged)
