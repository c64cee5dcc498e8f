"""Parabolic Reflector Dish: a tilt only counts the rocks in each lane, and the spin cycles soon repeat.

Read the plain variant first: it rolls the rocks one by one.

The cubes cut the platform into lanes. After a tilt, a lane with n round rocks has them in its first n cells:

    before   . O . O # . . O
    lane     0 0 0 0   1 1 1
    depth    0 1 2 3   0 1 2
    after    O O . . # O . .

Lanes and depths never change, so a tilt is one count and one comparison over the whole platform.
"""

from typing import TYPE_CHECKING, NamedTuple

import numpy as np

from sleigh.toolkit import state_after
from sleigh.toolkit.arrays import Bytes, Indexes, Mask, byte_grid

if TYPE_CHECKING:
    from random import Random


class Tilt(NamedTuple):
    lane: Indexes
    depth: Indexes

    def roll(self, rocks: Mask) -> Mask:
        counts = np.bincount(self.lane.compress(rocks), minlength=rocks.size)
        return self.depth < counts[self.lane]


def parse(text: str) -> Bytes:
    return byte_grid(text, allowed=".#O")


def tilt(platform: Bytes, quarter_turns: int) -> Tilt:
    """Describe the tilt to the side that so many right turns bring to the top. Its arrays are flat."""
    cubes = np.rot90(platform == ord("#"), -quarter_turns)
    row, column = np.indices(cubes.shape)
    # A lane starts below the nearest cube above, and is named for that cell. A cube is too deep to fill.
    top = np.maximum.accumulate(np.where(cubes, row + 1, 0))
    lane = np.where(cubes, 0, top * cubes.shape[1] + column)
    depth = np.where(cubes, cubes.size, row - top)
    return Tilt(np.rot90(lane, quarter_turns).ravel(), np.rot90(depth, quarter_turns).ravel())


def load(rocks: Mask, height: int) -> int:
    rows, _ = np.nonzero(rocks.reshape(height, -1))
    return int((height - rows).sum())


def part1(platform: Bytes) -> int:
    """Find the load on the north beams after a tilt to the north."""
    return load(tilt(platform, 0).roll(platform.ravel() == ord("O")), len(platform))


def part2(platform: Bytes, *, cycles: int = 1_000_000_000) -> int:
    """Find the load after `cycles` rounds of tilting north, west, south and east."""
    tilts = [tilt(platform, quarter_turns) for quarter_turns in range(4)]

    def spin(state: bytes) -> bytes:
        rocks = np.frombuffer(state, dtype=np.bool)
        for each in tilts:
            rocks = each.roll(rocks)
        return rocks.tobytes()

    last = state_after(cycles, (platform == ord("O")).tobytes(), spin)
    return load(np.frombuffer(last, dtype=np.bool), len(platform))


def fair_input(text: str) -> bool:
    """The platform is square, and has rocks of both kinds."""
    height, width = parse(text).shape
    return bool(height == width) and "O" in text and "#" in text


def random_input(random: "Random", size: int) -> str:
    side = size + 2
    while True:
        text = "\n".join("".join(random.choices(".O#", [6, 3, 2], k=side)) for _ in range(side))
        if fair_input(text):
            return text
