"""Secure Container: only 3,003 six-digit numbers have digits that never fall, so list those and no others.

In such a number equal digits stand together, so the length of a digit's run is simply its count.
"""

from itertools import combinations_with_replacement
from typing import TYPE_CHECKING

from sleigh.toolkit import match_lines, one_line

if TYPE_CHECKING:
    from random import Random


def parse(text: str) -> list[str]:
    """Return the numbers in the range whose digits never fall."""
    [line] = match_lines(one_line(text), r"([1-9]\d{5})-([1-9]\d{5})", like="204060-507090")
    low, high = line.groups()
    if low > high:
        raise ValueError("line 1: expected the lower end of the range first")
    rising = map("".join, combinations_with_replacement("123456789", 6))
    return [password for password in rising if low <= password <= high]


def part1(passwords: list[str]) -> int:
    """Count the passwords with a repeated digit."""
    return sum(len(set(password)) < len(password) for password in passwords)


def part2(passwords: list[str]) -> int:
    """Count those with a run of exactly two."""
    return sum(2 in map(password.count, password) for password in passwords)


def fair_input(text: str) -> bool:
    """The range holds a password. Each end has a falling digit, so it does not matter whether they count."""
    return part1(parse(text)) > 0 and all(list(end) != sorted(end) for end in text.split("-"))


def random_input(random: "Random", size: int) -> str:
    """Make a short range around a number whose digits never fall."""
    while True:
        middle = int("".join(sorted(random.choices("123456789", k=6))))
        low, high = middle - random.randint(1, 15 * size), middle + random.randint(1, 15 * size)
        if low >= 100_000 and high <= 999_999 and fair_input(text := f"{low}-{high}"):
            return text
