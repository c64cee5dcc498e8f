"""Elves Look, Elves Say: the sequence falls apart into a few kinds of piece, which can be counted.

Two neighbouring pieces affect one another only if a run spans their border. A piece's last digit never
changes. Its start, as Conway found, soon goes round this cycle:

    1, then one of another digit  ->  three 1s  ->  3, then one or two of another digit  ->  and so on

None of these starts with a 2. So wherever one of them follows a 2, the two sides never meet again, and the
sequence can be cut there. About a hundred kinds of piece arise, however long the sequence grows.

The cycle needs each run's length to be a single digit, which holds for ever if it holds at first.
"""

import re
from collections import Counter
from functools import cache
from itertools import groupby
from typing import TYPE_CHECKING

from sleigh.toolkit import match_lines, one_line

if TYPE_CHECKING:
    from random import Random

CYCLE = r"1([^1])(?!\1)|111(?!1)|3([^3])(?!\2\2)"
BORDER = re.compile(rf"(?<=2)(?={CYCLE})")
REAL_LENGTH = 10


def parse(text: str) -> str:
    match_lines(one_line(text), r"\d+", like="31221")
    if re.search(r"(.)\1{9}", text):
        raise ValueError("line 1: expected no run of more than nine equal digits")
    return text


def say(digits: str) -> str:
    return "".join(f"{len(list(run))}{digit}" for digit, run in groupby(digits))


@cache
def decay(piece: str) -> list[str]:
    """Return the pieces that this one becomes in a step."""
    return BORDER.sub(" ", say(piece)).split()


def length_after(steps: int, digits: str) -> int:
    pieces = Counter([digits])
    for _ in range(steps):
        before, pieces = pieces, Counter()
        for piece, count in before.items():
            for product in decay(piece):
                pieces[product] += count
    return sum(len(piece) * count for piece, count in pieces.items())


def part1(digits: str, *, steps: int = 40) -> int:
    """Find the length of the sequence after `steps` steps."""
    return length_after(steps, digits)


def part2(digits: str, *, steps: int = 50) -> int:
    """Find it after some more."""
    return length_after(steps, digits)


def fair_input(text: str) -> bool:
    """There are ten digits from 1 to 3, and no run is longer than three."""
    return len(text) == REAL_LENGTH and set(text) <= set("123") and not re.search(r"(.)\1{3}", text)


def random_input(random: "Random", size: int) -> str:
    """Make a start. They all have the same length."""
    while True:
        if fair_input(text := "".join(random.choices("123", k=REAL_LENGTH))):
            return text
