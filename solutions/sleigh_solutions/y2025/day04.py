"""Printing Department: removing a roll never blocks another, so all that can go may go at once.

The order makes no difference to the end. Each round counts the rolls in every 3x3 block, by adding shifted
copies of the grid: first the rows above and below, and then the columns on either side.
"""

import numpy as np

from sleigh.toolkit.arrays import Mask, byte_grid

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
