"""Small, optional helpers for writing days. They import nothing heavy, and nothing else of Sleigh's."""

from sleigh.toolkit.grids import Grid, bitboard, grid_rows
from sleigh.toolkit.paths import distances
from sleigh.toolkit.text import blocks, ints, match_lines, one_line

__all__ = ["Grid", "bitboard", "blocks", "distances", "grid_rows", "ints", "match_lines", "one_line"]
