"""Trebuchet?!: only the first and last digit of a line matter, so search once from each end.

Spelt digits can share a letter, as in "nineight". Replacing the words, or listing the matches from the left,
loses the second of the two. A greedy `.*` in front of the pattern finds the match that starts last.
"""

import re
from typing import TYPE_CHECKING

from sleigh.toolkit import match_lines

if TYPE_CHECKING:
    from random import Random


NUMERALS = {str(digit): digit for digit in range(10)}
WORDS = {"one": 1, "two": 2, "three": 3, "four": 4, "five": 5, "six": 6, "seven": 7, "eight": 8, "nine": 9}


def parse(text: str) -> list[str]:
    return [line[0] for line in match_lines(text, r"[a-z0-9]+", like="ab3cnine")]


def calibration(lines: list[str], digits: dict[str, int]) -> int:
    any_digit = "|".join(digits)
    first_digit, last_digit = re.compile(f"({any_digit})"), re.compile(f".*({any_digit})")
    total = 0
    for number, line in enumerate(lines, start=1):
        first, last = first_digit.search(line), last_digit.match(line)
        if not first or not last:
            raise ValueError(f"line {number}: expected a digit, found {line[:60]!r}")
        total += 10 * digits[first[1]] + digits[last[1]]
    return total


def part1(lines: list[str]) -> int:
    """Add up the calibration values."""
    return calibration(lines, NUMERALS)


def part2(lines: list[str]) -> int:
    """Add them up when a digit may also be spelt out."""
    return calibration(lines, NUMERALS | WORDS)


def fair_input(text: str) -> bool:
    """Every line has a numeral, and there is no zero."""
    return not any(line.isalpha() or "0" in line or "zero" in line for line in parse(text))


def random_input(random: "Random", size: int) -> str:
    """Mix numerals with words that are whole, cut short, or share a letter with the next."""
    words = random.sample(list(WORDS), 2)
    fused = [one + other[1:] for one in WORDS for other in WORDS if one[-1] == other[0]]
    pieces = [*words, words[0][:-1], random.choice(fused), "x", *random.sample("123456789", 2)]
    lines = []
    for _ in range(size):
        line = [random.choice("123456789"), *random.choices(pieces, k=random.randint(0, min(size + 2, 7)))]
        random.shuffle(line)
        lines.append("".join(line))
    return "\n".join(lines)
