"""No Matter How You Slice It: count the claims on each square inch, a whole rectangle at a time.

A claim is intact if the count is 1 all over it. Fabric that is longer than LONGEST_SIDE is refused.
"""

from contextlib import suppress
from typing import TYPE_CHECKING, NamedTuple

import numpy as np

from sleigh.toolkit import match_lines

if TYPE_CHECKING:
    from random import Random

LONGEST_SIDE = 5000  # Real claims end by 1,000.


class Fabric(NamedTuple):
    claims: dict[int, tuple[slice, slice]]  # The rows and columns that each ID claims.
    layers: np.ndarray[tuple[int, int], np.dtype[np.int32]]


def parse(text: str) -> Fabric:
    pattern = r"#(\d+) @ (\d+),(\d+): ([1-9]\d*)x([1-9]\d*)"
    claims = {}
    side = 0
    for number, line in enumerate(match_lines(text, pattern, like="#7 @ 20,4: 6x9"), start=1):
        claim, left, top, width, height = map(int, line.groups())
        side = max(side, left + width, top + height)
        if side > LONGEST_SIDE:
            raise ValueError(f"line {number}: expected a claim within {LONGEST_SIDE} inches of the corner")
        if claim in claims:
            raise ValueError(f"line {number}: there is already a claim #{claim}")
        claims[claim] = slice(top, top + height), slice(left, left + width)
    layers = np.zeros((side, side), np.int32)
    for rectangle in claims.values():
        layers[rectangle] += 1
    return Fabric(claims, layers)


def part1(fabric: Fabric) -> int:
    """Count the square inches that lie within two or more claims."""
    return int(np.count_nonzero(fabric.layers > 1))


def part2(fabric: Fabric) -> int:
    """Find the only claim that overlaps no other."""
    intact = [claim for claim, rectangle in fabric.claims.items() if fabric.layers[rectangle].max() == 1]
    if len(intact) != 1:
        raise ValueError(f"expected exactly one claim that overlaps no other, found {len(intact)}")
    return intact[0]


def fair_input(text: str) -> bool:
    """The claims are numbered from 1, and fit on 1,000 inches of fabric. Some of them overlap."""
    claims, layers = parse(text)
    return list(claims) == list(range(1, len(claims) + 1)) and len(layers) <= 1000 and int(layers.max()) > 1


def random_input(random: "Random", size: int) -> str:
    """Make a few claims that are close together, of which exactly one is intact. Some are at an edge."""
    count = min(size, 50) + 2
    longest = random.choice([count, count, count + 10])
    left, top = random.choices([0, 0, 8, 1000 - count - longest], k=2)
    while True:
        text = "\n".join(
            f"#{claim} @ {left + random.randint(0, count)},{top + random.randint(0, count)}: "
            f"{random.randint(1, longest)}x{random.randint(1, longest)}"
            for claim in range(1, count + 1)
        )
        with suppress(ValueError):
            part2(parse(text))
            return text
