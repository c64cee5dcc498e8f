"""Conway Cubes: the sum over a cube's neighbourhood can be taken one axis at a time.

Adding each cube to its two neighbours along x, then those sums along y, and so on, counts the whole block of
27 or 81 with two additions for each axis. The count includes the cube itself, so the rule becomes: a count of
3 makes a cube active, and a count of 4 leaves it as it is.
"""

import numpy as np

from sleigh.toolkit.arrays import Mask, byte_grid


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
