r"""Doesn't He Have Intern-Elves For This?: each rule is a short regular expression.

The back reference `\1` matches whatever the first group did, which is how a pattern says "the same again".
"""

import re
from string import ascii_lowercase
from typing import TYPE_CHECKING

from sleigh.toolkit import match_lines

if TYPE_CHECKING:
    from random import Random

THREE_VOWELS = re.compile(r"[aeiou].*[aeiou].*[aeiou]")
DOUBLE_LETTER = re.compile(r"(.)\1")
FORBIDDEN = re.compile(r"ab|cd|pq|xy")
PAIR_TWICE = re.compile(r"(..).*\1")
SANDWICH = re.compile(r"(.).\1")
REAL_LENGTH = 16


def parse(text: str) -> list[str]:
    return [line[0] for line in match_lines(text, r"[a-z]+", like="mistletoe")]


def part1(strings: list[str]) -> int:
    """Count the strings that are nice by the old rules."""
    return sum(
        bool(THREE_VOWELS.search(string) and DOUBLE_LETTER.search(string) and not FORBIDDEN.search(string))
        for string in strings
    )


def part2(strings: list[str]) -> int:
    """Count those that are nice by the new rules."""
    return sum(bool(SANDWICH.search(string) and PAIR_TWICE.search(string)) for string in strings)


def fair_input(text: str) -> bool:
    """Every string has sixteen letters."""
    return all(len(string) == REAL_LENGTH for string in parse(text))


def random_input(random: "Random", size: int) -> str:
    """Put a few near misses and hits of the rules into strings that otherwise repeat no letter."""
    lines = []
    for _ in range(size):
        letters = random.sample(ascii_lowercase, REAL_LENGTH)
        for _ in range(random.randint(1, 4)):
            a, b = random.sample(random.choice(["aeiou", "aez"]), 2)
            forbidden = random.choice(["ab", "cd", "pq", "xy"])
            piece = random.choice([a * 2, a * 3, a * 4, a + b, a + b + a, (a + b) * 2, forbidden])
            room = REAL_LENGTH - len(piece)
            start = random.choice([0, room, random.randint(0, room), random.randint(0, room)])
            letters[start : start + len(piece)] = piece
        lines.append("".join(letters))
    return "\n".join(lines)
