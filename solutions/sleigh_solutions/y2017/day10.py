"""Knot Hash: turning the circle, instead of moving along it, makes each twist the reversal of a prefix.

The hash itself is in `knots.py`, since day 14 needs it too.
"""

import re
from typing import TYPE_CHECKING

from sleigh.toolkit import ints, match_lines, one_line
from sleigh_solutions.y2017.knots import MARKS, knot_hash, twisted

if TYPE_CHECKING:
    from random import Random


def parse(text: str) -> str:
    """Return the line, without any whitespace around it."""
    match_lines(one_line(text.strip()), r"[ -~]*", like="9,0,200")
    return text.strip()


def part1(line: str, *, marks: int = MARKS) -> int:
    """Multiply the first two marks after one round."""
    if not 2 <= marks <= MARKS:
        raise ValueError(f"marks must be from 2 to {MARKS}, not {marks}")
    match_lines(line, r"\d+(?:, ?\d+)*", like="9,0,200")
    lengths = ints(line)
    if max(lengths) > marks:
        raise ValueError(f"line 1: expected lengths of at most {marks}, found {max(lengths)}")
    circle = twisted(lengths, marks)
    return circle[0] * circle[1]


def part2(line: str) -> str:
    """Find the Knot Hash of the line."""
    return knot_hash(line).hex()


def fair_input(text: str) -> bool:
    """The line is a list of lengths, each of which fits in a byte."""
    return bool(re.fullmatch(r"\d+(,\d+)*", text)) and max(ints(text)) < MARKS


def random_input(random: "Random", size: int, *, marks: int = MARKS) -> str:
    """Make lengths of which some do nothing, and some take nearly the whole circle."""
    lengths = [random.choice([0, 1, marks - 1, *random.choices(range(marks), k=4)]) for _ in range(size + 1)]
    return ",".join(map(str, lengths))
