"""Alchemical Reduction: units cancel like brackets, so one pass with a stack reacts the whole polymer.

The order of the reactions does not change the result. So part 2 may take each type out of the polymer that
has already reacted, which is far shorter than the original.
"""

from string import ascii_letters, ascii_lowercase
from typing import TYPE_CHECKING

from sleigh.toolkit import match_lines, one_line

if TYPE_CHECKING:
    from random import Random

OPPOSITE = {unit: unit.swapcase() for unit in ascii_letters}


def react(polymer: str) -> str:
    stack = [""]  # The empty unit at the bottom reacts with nothing.
    for unit in polymer:
        if stack[-1] == OPPOSITE[unit]:
            stack.pop()
        else:
            stack.append(unit)
    return "".join(stack)


def parse(text: str) -> str:
    """Return the polymer once it has fully reacted."""
    match_lines(one_line(text), r"[a-zA-Z]+", like="xyYzX")
    return react(text)


def part1(polymer: str) -> int:
    """Count the units that remain."""
    return len(polymer)


def part2(polymer: str) -> int:
    """Find the fewest that remain if one type is removed."""
    return min(len(react(polymer.replace(unit, "").replace(OPPOSITE[unit], ""))) for unit in ascii_lowercase)


def fair_input(text: str) -> bool:
    """Something is left of the polymer, whichever type is removed."""
    return part2(parse(text)) > 0


def random_input(random: "Random", size: int) -> str:
    """Make a polymer of a few types, with pairs put in anywhere so that one reaction leads to another."""
    units = random.choice(["abz", "amz", "xyz"])
    units += units.upper()
    while True:
        polymer = random.choices(units, k=size + 3)
        for unit in random.choices(units, k=random.randint(0, size + 1)):
            polymer.insert(random.randint(0, len(polymer)), unit + OPPOSITE[unit])
            polymer = list("".join(polymer))
        if fair_input(text := "".join(polymer)):
            return text
