"""I Heard You Like Registers: a table turns each comparison into a function, and one run gives both answers.

A register exists, and holds 0, even if no instruction ever changes it.
"""

from operator import eq, ge, gt, le, lt, ne
from typing import NamedTuple

from sleigh.toolkit import match_lines

COMPARISONS = {"<": lt, "<=": le, "==": eq, "!=": ne, ">=": ge, ">": gt}
INSTRUCTION = r"([a-z]+) (inc|dec) (-?\d+) if ([a-z]+) ([<>]=?|[=!]=) (-?\d+)"


class Largest(NamedTuple):
    at_the_end: int
    ever: int


def parse(text: str) -> Largest:
    instructions = [line.groups() for line in match_lines(text, INSTRUCTION, like="x dec 4 if y <= -2")]
    registers: dict[str, int] = {}
    highest = 0
    for target, verb, amount, tested, comparison, bound in instructions:
        registers.setdefault(target, 0)
        if COMPARISONS[comparison](registers.setdefault(tested, 0), int(bound)):
            registers[target] += int(amount) if verb == "inc" else -int(amount)
            highest = max(highest, registers[target])
    return Largest(max(registers.values()), highest)


def part1(largest: Largest) -> int:
    """Find the largest value in any register at the end."""
    return largest.at_the_end


def part2(largest: Largest) -> int:
    """Find the largest value that any register ever holds."""
    return largest.ever


def fair_input(text: str) -> bool:
    """Some register ends above zero, so those that never change do not matter."""
    return parse(text).at_the_end > 0
