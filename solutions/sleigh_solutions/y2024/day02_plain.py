"""Red-Nosed Reports: a report is short, so the Problem Dampener can try leaving out each level in turn."""

from itertools import pairwise

from sleigh.toolkit import ints, match_lines


def parse(text: str) -> list[list[int]]:
    return [ints(line[0]) for line in match_lines(text, r"\d+(?: \d+)*", like="12 14 15")]


def is_safe(levels: list[int]) -> bool:
    steps = [after - before for before, after in pairwise(levels)]
    return all(1 <= step <= 3 for step in steps) or all(-3 <= step <= -1 for step in steps)


def is_tolerable(levels: list[int]) -> bool:
    """A safe report passes too, since it stays safe without its first level."""
    return any(is_safe(levels[:place] + levels[place + 1 :]) for place in range(len(levels)))


def part1(reports: list[list[int]]) -> int:
    """Count the safe reports."""
    return sum(is_safe(levels) for levels in reports)


def part2(reports: list[list[int]]) -> int:
    """Count the reports that are safe with the Problem Dampener."""
    return sum(is_tolerable(levels) for levels in reports)
