"""Chronal Charge, square by square: a summed-area table gives the power of any square in four lookups.

Small squares are simply added up. A tie goes to the smallest square, then the lowest X, then the lowest Y.
"""

from collections.abc import Iterator
from itertools import product

from sleigh.toolkit import Point, match_lines, one_line


def parse(text: str) -> int:
    match_lines(one_line(text), r"\d+", like="4321")
    return int(text)


def power_level(x: int, y: int, serial: int) -> int:
    rack = x + 10
    level = (rack * y + serial) * rack
    return (level // 100) % 10 - 5


def corners(side: int, size: int) -> Iterator[Point]:
    """Return the top-left cell of each square of this size that fits in the grid."""
    starts = range(1, side - size + 2)
    return product(starts, starts)


def part1(serial: int, *, side: int = 300) -> str:
    """Find the 3x3 square with the most power."""
    levels = {(x, y): power_level(x, y, serial) for x, y in corners(side, 1)}

    def total_power(corner: Point) -> int:
        x, y = corner
        return sum(levels[x + dx, y + dy] for dx, dy in product(range(3), repeat=2))

    x, y = max(corners(side, 3), key=total_power)
    return f"{x},{y}"


def summed_areas(serial: int, side: int) -> list[list[int]]:
    """Return the table whose entry [x][y] is the total power of the rectangle from 1,1 to x,y."""
    table = [[0] * (side + 1) for _ in range(side + 1)]
    for x, y in corners(side, 1):
        table[x][y] = power_level(x, y, serial) + table[x - 1][y] + table[x][y - 1] - table[x - 1][y - 1]
    return table


def part2(serial: int, *, side: int = 300) -> str:
    """Find the square of any size with the most power."""
    table = summed_areas(serial, side)

    def total_power(square: tuple[int, int, int]) -> int:
        x, y, size = square
        right, bottom = x + size - 1, y + size - 1
        return table[right][bottom] - table[x - 1][bottom] - table[right][y - 1] + table[x - 1][y - 1]

    squares = ((x, y, size) for size in range(1, side + 1) for x, y in corners(side, size))
    x, y, size = max(squares, key=total_power)
    return f"{x},{y},{size}"
