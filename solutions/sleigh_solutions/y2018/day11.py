"""Chronal Charge: a summed-area table gives the power of any square from its four corners.

The table holds the total of all the cells above and to the left of each corner. Four shifted views of it
give every square of one size at once. The puzzle has no rule for a tie, which goes here to the smallest
square, then the lowest X, then the lowest Y.
"""

from collections.abc import Iterable
from typing import TYPE_CHECKING

import numpy as np

from sleigh.toolkit import match_lines, one_line

if TYPE_CHECKING:
    from random import Random

Table = np.ndarray[tuple[int, ...], np.dtype[np.int32]]  # Indexed by X, then Y.


def parse(text: str) -> int:
    match_lines(one_line(text), r"\d+", like="4321")
    return int(text)


def summed_areas(serial: int, side: int) -> Table:
    if not 3 <= side <= 1000:
        raise ValueError(f"side must be from 3 to 1000, not {side}")
    x, y = np.ogrid[1 : side + 1, 1 : side + 1]
    rack = x + 10
    level = (rack * y + serial % 1000) * rack  # The thousands cannot change the hundreds digit.
    power = (level // 100) % 10 - 5
    return np.pad(power, (1, 0)).cumsum(axis=0).cumsum(axis=1).astype(np.int32)


def squares(table: Table, size: int) -> Table:
    """Return the total power of each square of this size, by its top-left cell."""
    strips = table[size:] - table[:-size]
    return strips[:, size:] - strips[:, :-size]


def best_square(table: Table, sizes: Iterable[int]) -> tuple[int, int, int]:
    size = max(sizes, key=lambda size: int(squares(table, size).max()))
    totals = squares(table, size)
    x, y = divmod(int(totals.argmax()), len(totals))
    return x + 1, y + 1, size


def part1(serial: int, *, side: int = 300) -> str:
    """Find the 3x3 square with the most power."""
    x, y, _ = best_square(summed_areas(serial, side), [3])
    return f"{x},{y}"


def part2(serial: int, *, side: int = 300) -> str:
    """Find the square of any size with the most power."""
    x, y, size = best_square(summed_areas(serial, side), range(1, side + 1))
    return f"{x},{y},{size}"


def fair_input(text: str, *, part: int = 1, side: int = 300) -> bool:
    """No square ties with the best one."""
    table = summed_areas(parse(text), side)
    sizes = [3] if part == 1 else range(1, side + 1)
    most = squares(table, best_square(table, sizes)[2]).max()
    return sum(int(np.count_nonzero(squares(table, size) == most)) for size in sizes) == 1


def random_input(random: "Random", size: int, *, part: int = 1, side: int = 300) -> str:
    """Pick a serial number that has no tie. The parts refuse a side below 3, so any will do then."""
    while True:
        text = str(random.randint(1, 10 ** min(size + 1, 4) - 1))
        if side < 3 or fair_input(text, part=part, side=side):
            return text
