"""Corruption Checksum: in a sorted row the extremes are the ends, and a divisor precedes its multiple."""

from itertools import combinations

from sleigh.toolkit import ints, match_lines


def parse(text: str) -> list[list[int]]:
    lines = match_lines(text, r"[1-9]\d*(?:[ \t]+[1-9]\d*)*", like="12 7 36")
    return [sorted(ints(line[0])) for line in lines]


def quotients(row: list[int]) -> list[int]:
    return [large // small for small, large in combinations(row, 2) if large % small == 0]


def part1(rows: list[list[int]]) -> int:
    """Sum the gaps between each row's largest and smallest value."""
    return sum(row[-1] - row[0] for row in rows)


def part2(rows: list[list[int]]) -> int:
    """Sum each row's only whole quotient."""
    total = 0
    for line, row in enumerate(rows, start=1):
        found = quotients(row)
        if len(found) != 1:
            raise ValueError(f"line {line}: expected one pair that divides evenly, found {len(found)}")
        total += found[0]
    return total


def fair_input(text: str) -> bool:
    """The rows are of one length, and each has a single pair that divides evenly, of unequal numbers."""
    rows = parse(text)
    return all(len(row) == len(set(row)) == len(rows[0]) and len(quotients(row)) == 1 for row in rows)
