"""Printing Department: removing a roll never blocks another, so all that can go may go at once.

Read the plain variant first: it keeps the rolls in a set.

The order makes no difference to the end. Each round counts the rolls in every 3x3 block, by adding shifted
copies of the grid: first the rows above and below, and then the columns on either side.
"""

from typing import TYPE_CHECKING

import numpy as np

from sleigh.toolkit.arrays import Mask, byte_grid

if TYPE_CHECKING:
    from random import Random


CROWD = 4  # So many neighbours keep a forklift away.


def parse(text: str) -> Mask:
    rolls: Mask = byte_grid(text, allowed="@.") == ord("@")
    return rolls


def accessible(rolls: Mask) -> Mask:
    framed = np.pad(rolls, 1).astype(np.uint8)
    columns = framed[:-2] + framed[1:-1] + framed[2:]
    neighbours = columns[:, :-2] + columns[:, 1:-1] + columns[:, 2:] - rolls
    has_room: Mask = neighbours < CROWD
    return rolls & has_room


def part1(rolls: Mask) -> int:
    """Count the rolls that a forklift can reach."""
    return int(accessible(rolls).sum())


def part2(rolls: Mask) -> int:
    """Count the rolls that can be removed in the end."""
    left = rolls.copy()
    while (removed := accessible(left)).any():
        left[removed] = False
    return int(rolls.sum() - left.sum())


def fair_input(text: str) -> bool:
    """The grid is square, and a forklift can reach some roll."""
    rolls = parse(text)
    return rolls.shape[0] == rolls.shape[1] and part1(rolls) > 0


def random_input(random: "Random", size: int) -> str:
    """Stack the rolls thickly, so that removing them takes several rounds, and some may stay."""
    side = size + 2
    while True:
        weights = [random.randint(1, 4), 1]
        text = "\n".join("".join(random.choices("@.", weights, k=side)) for _ in range(side))
        if fair_input(text):
            return text
