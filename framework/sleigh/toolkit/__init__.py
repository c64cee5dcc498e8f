"""Small, optional helpers for writing days. They import nothing heavy, and nothing else of Sleigh's."""

from sleigh.toolkit.cycles import find_cycle, first_alignment, state_after
from sleigh.toolkit.grids import (
    AROUND,
    DIRECTIONS,
    DOWN,
    LEFT,
    RIGHT,
    SIDES,
    UP,
    Grid,
    Point,
    bitboard,
    grid_rows,
    manhattan,
    orientations,
    points_of,
    turn_left,
    turn_right,
)
from sleigh.toolkit.intervals import merged, overlap
from sleigh.toolkit.paths import cheapest_first, distances
from sleigh.toolkit.text import blocks, int_list, ints, match_lines, one_line

__all__ = [
    "AROUND",
    "DIRECTIONS",
    "DOWN",
    "LEFT",
    "RIGHT",
    "SIDES",
    "UP",
    "Grid",
    "Point",
    "bitboard",
    "blocks",
    "cheapest_first",
    "distances",
    "find_cycle",
    "first_alignment",
    "grid_rows",
    "int_list",
    "ints",
    "manhattan",
    "match_lines",
    "merged",
    "one_line",
    "orientations",
    "overlap",
    "points_of",
    "state_after",
    "turn_left",
    "turn_right",
]
