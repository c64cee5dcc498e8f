"""Tuning Trouble: a run of distinct letters can only start after the earlier of any two that are the same.

Read the plain variant first: it makes a set of each window.

So one pass finds the longest run that ends at each letter, given where each letter was last seen.
"""

from string import ascii_lowercase
from typing import TYPE_CHECKING

from sleigh.toolkit import match_lines, one_line

if TYPE_CHECKING:
    from random import Random


def parse(text: str) -> str:
    match_lines(one_line(text), r"[a-z]+", like="kkpkrstu")
    return text


def marker_end(stream: str, length: int) -> int:
    last_seen: dict[str, int] = {}
    before_run = 0
    for position, letter in enumerate(stream, start=1):
        before_run = max(before_run, last_seen.get(letter, 0))
        last_seen[letter] = position
        if position - before_run == length:
            return position
    raise ValueError(f"the stream never has {length} different letters in a row")


def part1(stream: str) -> int:
    """Find the end of the first four different letters in a row."""
    return marker_end(stream, 4)


def part2(stream: str) -> int:
    """Find the end of the first fourteen."""
    return marker_end(stream, 14)


def fair_input(text: str, *, part: int = 1) -> bool:
    """The marker is neither at the very start of the stream nor at its very end."""
    length = 4 if part == 1 else 14
    return length < marker_end(parse(text), length) < len(text)


def random_input(random: "Random", size: int, *, part: int = 2) -> str:
    """Put a marker after letters that have too few kinds to make one."""
    length = 4 if part == 1 else 14
    while True:
        marker = random.sample(ascii_lowercase, length)
        before = random.choices(random.sample(marker, length - 1), k=random.randint(1, 3 * size))
        after = random.choices(marker, k=random.randint(1, size))
        if fair_input(text := "".join(before + marker + after), part=part):
            return text
