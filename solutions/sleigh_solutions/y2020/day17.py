"""Conway Cubes: the sum over a cube's neighbourhood can be taken one axis at a time.

Read the plain variant first: it keeps the active cubes in a set.

Adding each cube to its two neighbours along x, then those sums along y, and so on, counts the whole block of
27 or 81 with two additions for each axis. The count includes the cube itself, so the rule becomes: a count of
3 makes a cube active, and a count of 4 leaves it as it is.
"""

from typing import TYPE_CHECKING

import numpy as np

from sleigh.toolkit.arrays import Mask, byte_grid

if TYPE_CHECKING:
    from random import Random


def parse(text: str) -> Mask:
    return np.asarray(byte_grid(text, ".#") == ord("#"))


def active_after(start: Mask, dimensions: int, cycles: int) -> int:
    if cycles < 0:
        raise ValueError(f"cycles must be 0 or more, not {cycles}")
    active = np.array(start, ndmin=dimensions)
    for _ in range(cycles):
        # Activity spreads by at most one cube. The new rim is empty, so rolling brings only zeros round.
        active = np.pad(active, 1)
        count = active.astype(np.uint8)
        for axis in range(dimensions):
            count = count + np.roll(count, 1, axis) + np.roll(count, -1, axis)
        active = (count == 3) | (active & (count == 4))
    return int(active.sum())


def part1(start: Mask, *, cycles: int = 6) -> int:
    """Count the active cubes after booting in three dimensions."""
    return active_after(start, 3, cycles)


def part2(start: Mask, *, cycles: int = 6) -> int:
    """Count them in four."""
    return active_after(start, 4, cycles)


def fair_input(text: str) -> bool:
    """The slice is square, and some cubes are still active after booting in three dimensions and in four."""
    start = parse(text)
    return start.shape[0] == start.shape[1] and min(part1(start), part2(start)) > 0


def random_input(random: "Random", size: int) -> str:
    """Make a slice that is no larger than the real ones."""
    side = min(size + 2, 8)
    while True:
        if fair_input(text := "\n".join("".join(random.choices(".#", k=side)) for _ in range(side))):
            return text
