"""Like a GIF For Your Yard: this is the Game of Life, and shifted copies of the grid count all neighbours.

Adding each row to those above and below it, and then each column to those beside it, gives the number of lit
lights in every 3x3 block. That count includes the light in the middle. So a light is on next if its block
has three, or if it has four and the light is one of them.
"""

from typing import TYPE_CHECKING

import numpy as np

from sleigh.toolkit.arrays import Mask, byte_grid

if TYPE_CHECKING:
    from random import Random


def parse(text: str) -> Mask:
    lit: Mask = byte_grid(text, allowed="#.") == ord("#")
    return lit


def animate(lit: Mask, stuck: Mask, steps: int) -> int:
    """Count the lights that are on at the end."""
    lit = lit | stuck
    framed = np.pad(lit, 1).astype(np.uint8)
    for _ in range(steps):
        framed[1:-1, 1:-1] = lit
        columns = framed[:-2] + framed[1:-1] + framed[2:]
        block = columns[:, :-2] + columns[:, 1:-1] + columns[:, 2:]
        lit = (block == 3) | (lit & (block == 4)) | stuck
    return int(lit.sum())


def part1(lit: Mask, *, steps: int = 100) -> int:
    """Count the lights that are on after `steps` steps."""
    return animate(lit, np.zeros_like(lit), steps)


def part2(lit: Mask, *, steps: int = 100) -> int:
    """Count them when the four corners are stuck on from the start."""
    corners = np.zeros_like(lit)
    corners[[0, 0, -1, -1], [0, -1, 0, -1]] = True
    return animate(lit, corners, steps)


def fair_input(text: str) -> bool:
    """The grid is square, and some light has all eight neighbours."""
    height, width = parse(text).shape
    return bool(height == width >= 3)


def random_input(random: "Random", size: int) -> str:
    side = min(size + 2, 100)
    return "\n".join("".join(random.choices("#.", k=side)) for _ in range(side))
