"""Settlers of The North Pole: the landscape falls into a cycle, so nearly all the minutes can be skipped.

With trees as 1 and a lumberyard as 10, the sum over a 3x3 block holds both counts as its two digits. That
sum and the acre itself then index a table of the rules, for all the acres at once.

It is the whole landscape that must repeat, since its resource value can come back by chance.
"""

from itertools import count, product
from typing import TYPE_CHECKING

import numpy as np

from sleigh.toolkit import state_after
from sleigh.toolkit.arrays import Bytes, byte_grid

if TYPE_CHECKING:
    from random import Random

OPEN, TREES, YARD = 0, 1, 10
MOST_ACRES = 200_000_000  # This is summed over the minutes. Real landscapes repeat after two million.


def next_acre(acre: int, block: int) -> int:
    yards, trees = divmod(block - acre, YARD)
    if acre == OPEN:
        return TREES if trees >= 3 else OPEN
    if acre == TREES:
        return YARD if yards >= 3 else TREES
    return YARD if yards and trees else OPEN


BLOCKS = 9 * YARD + 1
RULES = np.array(
    [next_acre(acre, block) for acre, block in product(range(YARD + 1), range(BLOCKS))], np.uint8
)


def parse(text: str) -> Bytes:
    cells = byte_grid(text, allowed=".|#")
    return np.select([cells == ord("|"), cells == ord("#")], [TREES, YARD], OPEN).astype(np.uint8)


def resource_value(area: Bytes, minutes: int) -> int:
    framed = np.pad(area, 1).astype(np.uint16)
    acres = framed[1:-1, 1:-1]
    acres_seen = count(step=area.size)

    def change(landscape: bytes) -> bytes:
        if next(acres_seen) > MOST_ACRES:
            raise ValueError(f"the landscape has not repeated after {MOST_ACRES // area.size} minutes")
        acres[:] = np.frombuffer(landscape, np.uint8).reshape(area.shape)
        threes = framed[:-2] + framed[1:-1] + framed[2:]
        blocks = threes[:, :-2] + threes[:, 1:-1] + threes[:, 2:]
        return bytes(RULES.take(acres * BLOCKS + blocks))

    landscape = state_after(minutes, area.tobytes(), change)
    return landscape.count(TREES) * landscape.count(YARD)


def part1(area: Bytes, *, minutes: int = 10) -> int:
    """Multiply the wooded acres by the lumberyards after so many minutes."""
    return resource_value(area, minutes)


def part2(area: Bytes, *, minutes: int = 1_000_000_000) -> int:
    """Do so after far more."""
    return resource_value(area, minutes)


def fair_input(text: str, *, part: int = 1) -> bool:
    """The area is square, and still has both trees and lumberyards at the end."""
    area = parse(text)
    solve = part1 if part == 1 else part2
    return area.shape[0] == area.shape[1] and solve(area) > 0


def random_input(random: "Random", size: int, *, part: int = 1) -> str:
    """Make an area that stays alive, which the smallest ones rarely do for as long as part 2 takes."""
    side = min(size + (3 if part == 1 else 9), 50)
    while True:
        text = "\n".join("".join(random.choices(".|#", k=side)) for _ in range(side))
        if fair_input(text, part=part):
            return text
