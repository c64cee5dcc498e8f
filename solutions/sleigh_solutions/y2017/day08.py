"""I Heard You Like Registers: a table turns each comparison into a function, and one run gives both answers.

A register exists, and holds 0, even if no instruction ever changes it.
"""

from operator import eq, ge, gt, le, lt, ne
from typing import TYPE_CHECKING, NamedTuple

from sleigh.toolkit import match_lines

if TYPE_CHECKING:
    from random import Random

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
    """Some register ends above zero, and each one that is tested is also the target of an instruction."""
    lines = [line.split() for line in text.split("\n")]
    return parse(text).at_the_end > 0 and {words[4] for words in lines} <= {words[0] for words in lines}


def random_input(random: "Random", size: int) -> str:
    """Make instructions with few different numbers, so that a register often equals its bound."""
    names = ["a", "b", "ab"][: size + 1]
    unit = random.choice([1, 1, 5, 250])
    while True:
        lines = []
        for _ in range(size + 1):
            target, tested = random.choices(names, k=2)
            verb, comparison = random.choice(["inc", "dec"]), random.choice(list(COMPARISONS))
            amount, bound = unit * random.randint(-3, 3), unit * random.randint(-2, 2)
            lines.append(f"{target} {verb} {amount} if {tested} {comparison} {bound}")
        if fair_input(text := "\n".join(lines)):
            return text
