"""Like a Rogue: the four rules say that a tile is a trap when the tiles to its left and right above differ.

The center never matters. With a row as the bits of an integer, the next is the exclusive or of two shifts.
"""

from typing import TYPE_CHECKING

from sleigh.toolkit import bitboard, match_lines, one_line

if TYPE_CHECKING:
    from random import Random


def parse(text: str) -> str:
    match_lines(one_line(text), r"[.^]+", like="^..^.^")
    return text


def safe_tiles(first_row: str, rows: int) -> int:
    if rows < 0:
        raise ValueError(f"rows must be 0 or more, not {rows}")
    row = bitboard(first_row, "^")
    between_walls = bitboard(first_row, ".^")
    traps = 0
    for _ in range(rows):
        traps += row.bit_count()
        row = ((row << 1) ^ (row >> 1)) & between_walls
    return rows * len(first_row) - traps


def part1(first_row: str, *, rows: int = 40) -> int:
    """Count the safe tiles in so many rows."""
    return safe_tiles(first_row, rows)


def part2(first_row: str, *, rows: int = 400_000) -> int:
    """Count them in many more rows."""
    return safe_tiles(first_row, rows)


def fair_input(text: str) -> bool:
    """The row is wide enough for a tile to have both neighbours."""
    return len(parse(text)) >= 3


def random_input(random: "Random", size: int) -> str:
    return "".join(random.choices(".^", k=min(size + 2, 100)))
