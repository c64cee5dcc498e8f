"""Inventory Management System, pair by pair: there are few enough IDs to compare each with every other."""

from collections import Counter
from itertools import combinations
from string import ascii_lowercase

from sleigh.toolkit import grid_rows


def parse(text: str) -> list[str]:
    return grid_rows(text, allowed=ascii_lowercase)


def part1(boxes: list[str]) -> int:
    """Multiply the number of IDs that have a letter twice by the number that have one three times."""
    tallies = [Counter(box).values() for box in boxes]
    return sum(2 in tally for tally in tallies) * sum(3 in tally for tally in tallies)


def part2(boxes: list[str]) -> str:
    """Find the letters that are common to the two IDs which differ at exactly one place."""
    for one, other in combinations(boxes, 2):
        common = "".join(a for a, b in zip(one, other, strict=True) if a == b)
        if len(common) == len(one) - 1:
            return common
    raise ValueError("no two IDs differ at exactly one place")
