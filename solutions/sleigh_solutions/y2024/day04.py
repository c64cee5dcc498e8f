"""Ceres Search: with an integer for each letter, one `&` tries a word at every place at once.

Bit `n` of a letter's integer says that the letter is at place `n`. Shifting the M's by one step, the A's by
two and the S's by three brings them all onto the X of each XMAS that runs that way. A blank frame keeps
words from wrapping round the edge.
"""

from string import ascii_uppercase
from typing import NamedTuple

from sleigh.toolkit import Grid, bitboard, grid_rows


class WordSearch(NamedTuple):
    x: int
    m: int
    a: int
    s: int
    down: int  # Bits from a place to the one below it.


def parse(text: str) -> WordSearch:
    grid = Grid(text, allowed=ascii_uppercase + ".", border=" ")
    x, m, a, s = (bitboard(grid.cells, letter) for letter in "XMAS")
    return WordSearch(x, m, a, s, down=grid.stride)


def part1(search: WordSearch) -> int:
    """Count XMAS in all eight directions."""
    x, m, a, s, down = search
    found = 0
    for step in (1, down - 1, down, down + 1):
        forwards = x & (m >> step) & (a >> 2 * step) & (s >> 3 * step)
        backwards = x & (m << step) & (a << 2 * step) & (s << 3 * step)
        found += forwards.bit_count() + backwards.bit_count()
    return found


def part2(search: WordSearch) -> int:
    """Count the A's that lie between an M and an S on both diagonals."""
    _, m, crosses, s, down = search
    for step in (down - 1, down + 1):
        crosses &= (m << step) & (s >> step) | (s << step) & (m >> step)
    return crosses.bit_count()


def fair_input(text: str) -> bool:
    """The grid is square, has room for the word, and holds no other letters."""
    rows = grid_rows(text, allowed="XMAS")
    return len(rows) == len(rows[0]) >= len("XMAS")
