"""Timing is Everything: each disc fixes the time's remainder, and the Chinese remainder theorem joins them.

The capsule meets disc n after n seconds, so time + n + position must be a multiple of that disc's size.
"""

from itertools import combinations
from math import gcd
from typing import TYPE_CHECKING, NamedTuple

from sleigh.toolkit import first_alignment, match_lines

if TYPE_CHECKING:
    from random import Random

LINE = "Disc #{} has {} positions; at time=0, it is at position {}."


class Disc(NamedTuple):
    size: int
    position: int


EXTRA_DISC = Disc(size=11, position=0)


def parse(text: str) -> list[Disc]:
    pattern = LINE.replace(".", r"\.").replace("{}", r"(\d+)")
    discs = []
    for number, line in enumerate(match_lines(text, pattern, like=LINE.format(1, 7, 3)), start=1):
        label, size, position = map(int, line.groups())
        if label != number:
            raise ValueError(f"line {number}: expected disc #{number}, found #{label}")
        if position >= size:
            raise ValueError(f"line {number}: a disc with {size} positions has no position {position}")
        discs.append(Disc(size, position))
    return discs


def part1(discs: list[Disc]) -> int:
    """Find the first time at which a capsule falls through every disc."""
    return first_alignment((-(depth + disc.position), disc.size) for depth, disc in enumerate(discs, start=1))


def part2(discs: list[Disc]) -> int:
    """Find it with one more disc at the bottom."""
    return part1([*discs, EXTRA_DISC])


def fair_input(text: str) -> bool:
    """Every disc turns, no two sizes share a factor, and the button must wait."""
    discs = parse(text)
    sizes = [disc.size for disc in (*discs, EXTRA_DISC)]
    return min(sizes) > 1 and all(gcd(*pair) == 1 for pair in combinations(sizes, 2)) and part1(discs) > 0


def random_input(random: "Random", size: int) -> str:
    while True:
        sizes = random.sample([3, 5, 7, 13, 17, 19], min(size, 6))
        lines = [
            LINE.format(depth, each, random.randrange(each)) for depth, each in enumerate(sizes, start=1)
        ]
        if fair_input(text := "\n".join(lines)):
            return text
