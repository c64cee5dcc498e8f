r"""Matchsticks: only quotes and escapes make a literal longer than its string, so only they need counting.

Escapes must be read from left to right. In `\\x41` the second backslash is used up by the first, and starts
no escape of its own.
"""

import re
from typing import TYPE_CHECKING

from sleigh.toolkit import match_lines

if TYPE_CHECKING:
    from random import Random

ESCAPE = r'\\["\\]|\\x[0-9a-fA-F]{2}'
QUOTES = 2


def parse(text: str) -> list[str]:
    return [line[0] for line in match_lines(text, rf'"(?:[^"\\]|{ESCAPE})*"', like=r'"elf\x21"')]


def part1(literals: list[str]) -> int:
    """Count the characters that decoding saves."""
    return sum(QUOTES + len(literal) - len(re.sub(ESCAPE, "?", literal)) for literal in literals)


def part2(literals: list[str]) -> int:
    """Count the characters that encoding once more adds."""
    return sum(QUOTES + literal.count('"') + literal.count("\\") for literal in literals)


def fair_input(text: str) -> bool:
    """Apart from their escapes, the strings hold only small letters."""
    return all(re.fullmatch('"[a-z]*"', re.sub(ESCAPE, "", literal)) for literal in parse(text))


def random_input(random: "Random", size: int) -> str:
    """Make literals in which an escaped backslash may come before an x, or before the closing quote."""
    pieces = ["a", "x", "xab", r"\\", r"\\", r"\"", r"\x27", r"\x5c", r"\xe0"]
    strings = ("".join(random.choices(pieces, k=random.randint(1, 4))) for _ in range(size))
    return "\n".join(f'"{string}"' for string in strings)
