"""Secure Container, number by number: the range is short enough to test the digits of them all."""

from itertools import groupby, pairwise

from sleigh.toolkit import match_lines, one_line


def parse(text: str) -> range:
    [line] = match_lines(one_line(text), r"([1-9]\d{5})-([1-9]\d{5})", like="204060-507090")
    low, high = map(int, line.groups())
    if low > high:
        raise ValueError("line 1: expected the lower end of the range first")
    return range(low, high + 1)


def never_falls(digits: str) -> bool:
    return all(left <= right for left, right in pairwise(digits))


def has_level_pair(digits: str) -> bool:
    return any(left == right for left, right in pairwise(digits))


def part1(numbers: range) -> int:
    """Count the passwords with a repeated digit."""
    return sum(never_falls(digits) and has_level_pair(digits) for digits in map(str, numbers))


def run_lengths(digits: str) -> list[int]:
    return [len(list(run)) for _, run in groupby(digits)]


def part2(numbers: range) -> int:
    """Count those with a run of exactly two."""
    return sum(never_falls(digits) and 2 in run_lengths(digits) for digits in map(str, numbers))
