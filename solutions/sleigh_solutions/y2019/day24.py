"""Planet of Discord: every level is wired alike, so three small matrices count the neighbours on all at once.

One matrix says which tiles touch on the same level. Another says which tiles round the middle touch which
edge of the level within, and its transpose looks outwards. Bugs need two minutes to cross a level, which
bounds the number of levels.
"""

from typing import TYPE_CHECKING

import numpy as np

from sleigh.toolkit import SIDES, find_cycle, grid_rows, manhattan
from sleigh.toolkit.arrays import Mask

if TYPE_CHECKING:
    from random import Random

SIDE = 5
TILES = [(x, y) for y in range(SIDE) for x in range(SIDE)]
MIDDLE = TILES.index((2, 2))
Counts = np.ndarray[tuple[int, ...], np.dtype[np.float32]]  # Matrices of floats multiply fastest.


def parse(text: str) -> Mask:
    """Return whether each tile has a bug, in reading order. One example has a ? in the middle."""
    tiles = "".join(rows := grid_rows(text, "#.?"))
    if len(rows) != SIDE or len(rows[0]) != SIDE or "?" in tiles[:MIDDLE] + tiles[MIDDLE + 1 :]:
        raise ValueError(f"expected a grid of {SIDE} by {SIDE} bugs and spaces")
    return np.array([tile == "#" for tile in tiles])


def side_by_side() -> Counts:
    return np.array([[manhattan(one, other) == 1 for other in TILES] for one in TILES], dtype=np.float32)


def outer_by_inner() -> Counts:
    touches = np.zeros((len(TILES), len(TILES)), dtype=np.float32)
    for dx, dy in SIDES:
        on_edge = [(x - 2) * dx + (y - 2) * dy == 2 for x, y in TILES]
        touches[TILES.index((2 + dx, 2 + dy))] = on_edge
    return touches


def next_minute(bugs: Mask, neighbours: Counts) -> Mask:
    alive: Mask = (neighbours == 1) | ((neighbours == 2) & ~bugs)
    return alive


def part1(scan: Mask) -> int:
    """Find the biodiversity rating of the first layout to appear twice."""
    beside = side_by_side()

    def step(layout: tuple[bool, ...]) -> tuple[bool, ...]:
        bugs = np.array(layout)
        return tuple(next_minute(bugs, bugs @ beside).tolist())

    layouts, repeated = find_cycle(tuple(scan.tolist()), step)
    return sum(1 << tile for tile, has_bug in enumerate(layouts[repeated]) if has_bug)


def part2(scan: Mask, *, minutes: int = 200) -> int:
    """Count the bugs on all levels after `minutes` minutes."""
    if scan[MIDDLE]:
        raise ValueError("line 3: expected the middle tile to be empty")
    if minutes < 0:
        raise ValueError(f"minutes must be 0 or more, not {minutes}")
    beside, inwards = side_by_side(), outer_by_inner()
    reach = (minutes + 1) // 2
    bugs: Mask = np.zeros((2 * reach + 1, len(TILES)), dtype=np.bool)  # The outermost level comes first.
    bugs[reach] = scan
    for _ in range(minutes):
        neighbours = bugs @ beside
        neighbours[1:] += bugs[:-1] @ inwards
        neighbours[:-1] += bugs[1:] @ inwards.T
        bugs = next_minute(bugs, neighbours)
        bugs[:, MIDDLE] = False
    return int(bugs.sum())


def fair_input(text: str) -> bool:
    """There are bugs, and the middle tile is empty."""
    scan = parse(text)
    return "?" not in text and bool(scan.any()) and not scan[MIDDLE]


def random_input(random: "Random", size: int) -> str:
    """Put a few bugs anywhere but in the middle."""
    bugs = random.sample([tile for tile in TILES if tile != TILES[MIDDLE]], min(size + 1, 16))
    return "\n".join("".join("#" if (x, y) in bugs else "." for x in range(SIDE)) for y in range(SIDE))
