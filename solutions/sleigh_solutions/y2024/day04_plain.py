"""Ceres Search: read outwards from each X in eight directions, and along both diagonals through each A.

The letters are in a dictionary by place, so a place off the grid simply has none.
"""

from string import ascii_uppercase

from sleigh.toolkit import AROUND, Point, grid_rows

Letters = dict[Point, str]


def parse(text: str) -> Letters:
    rows = grid_rows(text, allowed=ascii_uppercase + ".")
    return {(x, y): letter for y, row in enumerate(rows) for x, letter in enumerate(row)}


def read(letters: Letters, start: Point, direction: Point, length: int) -> str:
    (x, y), (dx, dy) = start, direction
    return "".join(letters.get((x + step * dx, y + step * dy), "") for step in range(length))


def is_cross(letters: Letters, x: int, y: int) -> bool:
    falling = read(letters, (x - 1, y - 1), (1, 1), 3)
    rising = read(letters, (x - 1, y + 1), (1, -1), 3)
    return falling in ("MAS", "SAM") and rising in ("MAS", "SAM")


def part1(letters: Letters) -> int:
    """Count XMAS in all eight directions."""
    starts = [place for place, letter in letters.items() if letter == "X"]
    return sum(read(letters, start, direction, 4) == "XMAS" for start in starts for direction in AROUND)


def part2(letters: Letters) -> int:
    """Count the A's that lie between an M and an S on both diagonals."""
    return sum(is_cross(letters, x, y) for (x, y), letter in letters.items() if letter == "A")
