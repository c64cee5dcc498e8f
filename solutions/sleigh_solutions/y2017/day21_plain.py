"""Fractal Art: with every turn and flip of each rule in a table, the whole image can be enhanced directly."""

from sleigh_solutions.y2017.day21 import START, Rules, enhance
from sleigh_solutions.y2017.day21 import parse as parse


def part1(rules: Rules, *, iterations: int = 5) -> int:
    """Count the pixels that are on after a few iterations."""
    return sum(row.count("#") for row in enhance(START, rules, iterations))


def part2(rules: Rules, *, iterations: int = 18) -> int:
    """Count them after many more."""
    return part1(rules, iterations=iterations)
