"""Movie Theater: squeeze the floor to the rows and columns that matter, and test rectangles by running sums.

Read the plain variant first: it floods the floor from outside the loop.

Each column with a red tile is kept, and each gap between two such columns becomes one column. So do the rows.

    .#-----#...        #-#..
    .|.....|...        |.|..
    .|.....|...   ->   |.#-#
    .|.....#--#        #---#
    .#--------#

Neighbouring columns have no gap between them, so two edges that lie side by side rightly leave no bare tile.
A table of running sums then counts the bare tiles in any rectangle from its four corners.

A tile is inside the loop if the loop winds round it: to its left, the edges that go down and those that go up
differ in number. That holds too where the loop repeats a tile or touches itself, which nothing rules out.
"""

from itertools import pairwise
from typing import TYPE_CHECKING

import numpy as np

from sleigh.toolkit import match_lines
from sleigh.toolkit.arrays import Indexes, Integers, Mask

if TYPE_CHECKING:
    from random import Random

MOST_TILES = 1500


def parse(text: str) -> Integers:
    lines = match_lines(text, r"(\d{1,9}),(\d{1,9})", like="14,6")  # Areas then fit in 64 bits.
    if not 2 <= len(lines) <= MOST_TILES:
        raise ValueError(f"expected from 2 to {MOST_TILES} red tiles, found {len(lines)}")
    return np.array([list(map(int, line.groups())) for line in lines], dtype=np.int64)


def areas(tiles: Integers) -> Integers:
    """Return the area of the rectangle between each two tiles."""
    widths, heights = (abs(axis[:, None] - axis) + 1 for axis in tiles.T)
    products: Integers = widths * heights
    return products


def squeezed(coordinates: Integers) -> Indexes:
    """Renumber the coordinates from 0, so that no gap between them is wider than 1."""
    return np.searchsorted(np.union1d(coordinates, coordinates + 1), coordinates)


def coloured_tiles(xs: Indexes, ys: Indexes) -> Mask:
    """Return the tiles that are on the loop or inside it, by row and column."""
    on_loop = np.zeros((ys.max() + 1, xs.max() + 1), dtype=bool)
    crossings = np.zeros_like(on_loop, dtype=np.int16)
    corners = list(zip(xs.tolist(), ys.tolist(), strict=True))
    for line, ((x1, y1), (x2, y2)) in enumerate(pairwise([*corners, corners[0]]), start=1):
        if x1 != x2 and y1 != y2:
            raise ValueError(f"line {line}: expected the next tile to be in this row or column")
        (left, right), (top, bottom) = sorted((x1, x2)), sorted((y1, y2))
        on_loop[top : bottom + 1, left : right + 1] = True
        crossings[top:bottom, left] += 1 if y2 > y1 else -1  # For a level edge the slice is empty.
    coloured: Mask = on_loop | (crossings.cumsum(axis=1, dtype=np.int16) != 0)
    return coloured


def part1(tiles: Integers) -> int:
    """Find the largest rectangle with red tiles in two opposite corners."""
    return int(areas(tiles).max())


def part2(tiles: Integers) -> int:
    """Find the largest such rectangle that has only red and green tiles."""
    xs, ys = map(squeezed, tiles.T)
    # This counts the bare tiles above each row and to the left of each column.
    bare = np.pad(~coloured_tiles(xs, ys), (1, 0)).cumsum(axis=0).cumsum(axis=1)
    left, right = np.minimum.outer(xs, xs), np.maximum.outer(xs, xs) + 1
    top, bottom = np.minimum.outer(ys, ys), np.maximum.outer(ys, ys) + 1
    inside = bare[bottom, right] - bare[top, right] - bare[bottom, left] + bare[top, left]
    return int(areas(tiles)[inside == 0].max())


def fair_input(text: str) -> bool:
    """The loop is simple and turns at each red tile. The largest rectangle that no edge cuts is inside."""
    tiles = parse(text)
    following = np.roll(tiles, -1, axis=0)
    is_upright = tiles[:, 0] == following[:, 0]
    if (is_upright == np.roll(is_upright, 1)).any():
        return False
    starts, ends = np.minimum(tiles, following), np.maximum(tiles, following)
    meets = ((starts[:, None] <= ends) & (starts <= ends[:, None])).all(axis=2)
    if (meets.sum(axis=1) != 3).any():  # An edge should meet only itself and its two neighbours.
        return False
    answer, sizes = part2(tiles), areas(tiles)
    ones, others = np.nonzero(np.triu(sizes >= answer))
    low, high = np.minimum(tiles[ones], tiles[others]), np.maximum(tiles[ones], tiles[others])
    for start, end in zip(starts, ends, strict=True):
        is_whole = ((end <= low) | (high <= start)).any(axis=1)
        low, high = low[is_whole], high[is_whole]
    return bool((high - low + 1).prod(axis=1).max(initial=0) == answer)


def random_input(random: "Random", size: int) -> str:
    """Make a row of upright strips that all cross one line, and go round them."""
    strips = min(size, 30) + 1
    while True:
        xs = sorted(random.sample(range(1, 4 * strips + 2, 2), strips + 1))
        tops = random.sample(range(1, 2 * strips + 1, 2), strips)
        bottoms = random.sample(range(2 * strips + 1, 4 * strips + 1, 2), strips)
        upper, lower = (
            [(x, y) for ends, y in zip(pairwise(xs), ys, strict=True) for x in ends] for ys in (tops, bottoms)
        )
        axes = random.choice(("{0},{1}", "{1},{0}"))
        if fair_input(text := "\n".join(axes.format(*tile) for tile in upper + lower[::-1])):
            return text
