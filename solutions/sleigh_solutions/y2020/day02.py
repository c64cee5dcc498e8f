"""Password Philosophy: the same two numbers are first the bounds of a count, and then two positions.

The positions count from 1. Exactly one of two conditions holds when the two are unequal.
"""

from typing import TYPE_CHECKING, NamedTuple

from sleigh.toolkit import match_lines

if TYPE_CHECKING:
    from random import Random


class Entry(NamedTuple):
    low: int
    high: int
    letter: str
    password: str


def parse(text: str) -> list[Entry]:
    lines = match_lines(text, r"(\d+)-(\d+) ([a-z]): ([a-z]+)", like="2-4 e: sleet")
    entries = [Entry(int(line[1]), int(line[2]), line[3], line[4]) for line in lines]
    for number, (low, high, _, password) in enumerate(entries, start=1):
        if not 1 <= low <= high <= len(password):
            raise ValueError(f"line {number}: expected two positions within the password, the lower first")
    return entries


def part1(entries: list[Entry]) -> int:
    """Count the passwords that have their letter an allowed number of times."""
    return sum(low <= password.count(letter) <= high for low, high, letter, password in entries)


def part2(entries: list[Entry]) -> int:
    """Count those that have it at exactly one of the two positions."""
    return sum(
        (password[low - 1] == letter) != (password[high - 1] == letter)
        for low, high, letter, password in entries
    )


def fair_input(text: str) -> bool:
    """The two numbers of a policy differ."""
    return all(entry.low < entry.high for entry in parse(text))


def random_input(random: "Random", size: int) -> str:
    """Make passwords of few letters. Some are long enough for positions of two digits."""
    lines = []
    for _ in range(size):
        letter, length = random.choice("ab"), random.choice([2, 3, 4, 5, 12])
        password = "".join(random.choices(2 * letter + "abc", k=length))
        low, high = sorted(random.sample(range(1, length + 1), 2))
        lines.append(f"{low}-{high} {letter}: {password}")
    return "\n".join(lines)
