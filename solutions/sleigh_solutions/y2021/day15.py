"""Chiton: let every position take its best neighbour's total plus its own risk, until nothing improves.

That is Bellman and Ford's method, exact for paths that wind in any direction. It does more sums than
Dijkstra's (see the plain variant), but numpy does them thousands at a time, and two things keep their number
down:

- Improvements travel as a wave from the top left. With the cave stored diagonal by diagonal, the wave is one
  short slice of memory, and the rest is left alone.
- A step always leads from an even diagonal to an odd one or back, as on a chessboard. So the two colours are
  kept in separate arrays, and take turns to improve from each other.

A best path has a total, and so a length, under 9 * (height + width), which bounds both the integers and the
number of turns. A cave of more than MOST_POSITIONS, or longer than MOST_SIDE, is refused.
"""

from typing import TYPE_CHECKING

import numpy as np

from sleigh.toolkit.arrays import Bytes, digit_grid

if TYPE_CHECKING:
    from random import Random

MOST_POSITIONS = 4_000_000
MOST_SIDE = 25_000
BURST = 8  # Turns for each colour between two looks at where the wave is.
MARGIN = 2  # Rows of wall at both ends of each colour.
START = 2 * MARGIN + 1  # The first diagonal. It is odd, because the even ones have the first turn.

Risks = np.ndarray[tuple[int, ...], np.dtype[np.unsignedinteger]]  # As narrow as the totals allow.


def parse(text: str) -> Bytes:
    return digit_grid(text, allowed="123456789")


def enlarge(tile: Bytes, tiles: int) -> Bytes:
    """Repeat the tile both ways, one riskier with each repeat."""
    height, width = (tiles * side for side in tile.shape)
    if tiles < 1:
        raise ValueError(f"tiles must be 1 or more, not {tiles}")
    if height * width > MOST_POSITIONS or max(height, width) > MOST_SIDE:
        raise ValueError(
            f"a cave of {width} by {height} is too large: "
            f"the limits are {MOST_POSITIONS:,} positions and {MOST_SIDE:,} a side"
        )
    raised = [(tile - 1 + rise) % 9 + 1 for rise in range(9)]
    return np.block([[raised[(down + across) % 9] for across in range(tiles)] for down in range(tiles)])


def by_colour(cave: Bytes, wall: int) -> list[Risks]:
    """Return the even and the odd diagonals, one to a row. A position keeps its column, and the rest is wall.

    A position's neighbours are then two pairs side by side, in the diagonals before and after its own.
    """
    height, width = cave.shape
    rows = (START + height + width) // 2 + MARGIN
    diagonals = np.full((2 * rows, width + 1), wall, dtype=np.min_scalar_type(2 * wall))
    for x, column in enumerate(cave.T):
        diagonals[START + x : START + x + height, x] = column
    return [diagonals[colour::2].copy() for colour in (0, 1)]


def lowest_total(cave: Bytes) -> int:
    if cave.shape[1] > cave.shape[0]:
        cave = cave.T  # The same answer, with shorter diagonals.
    height, width = cave.shape
    wall = 9 * (height + width)  # More than any lowest total.
    risks = by_colour(cave, wall)
    totals = [np.full_like(colour, wall) for colour in risks]
    totals[1][MARGIN, 0] = 0
    wave = [MARGIN]
    while wave:
        # The wave spreads by at most a row a turn.
        top, bottom = max(wave[0] - BURST, MARGIN), min(wave[-1] + BURST + 1, len(risks[0]) - MARGIN)
        wave = improve(totals, risks, top, bottom)
    row, colour = divmod(START + height + width - 2, 2)
    return int(totals[colour][row, width - 1])


def improve(totals: list[Risks], risks: list[Risks], top: int, bottom: int) -> list[int]:
    """Give each colour BURST turns on a band of rows. Return the rows that the very last turn improved."""
    stride = risks[0].shape[1]
    start, stop = top * stride, bottom * stride
    best = np.empty(stop - start, dtype=risks[0].dtype)
    pairs = np.empty(len(best) + stride + 1, dtype=best.dtype)
    before, after = pairs[: len(best)], pairs[-len(best) :]
    views = []
    for colour in (0, 1):
        # From the first position's left neighbour to the last one's right neighbour.
        others = totals[1 - colour].ravel()[start + (colour - 1) * stride - 1 : stop + colour * stride + 1]
        own, risk = totals[colour].ravel()[start:stop], risks[colour].ravel()[start:stop]
        views.append((others[:-1], others[1:], own, risk))
    for turn, (left, right, own, risk) in enumerate(views * BURST, start=1):
        np.minimum(left, right, out=pairs)
        np.minimum(before, after, out=best)
        best += risk
        if turn == 2 * BURST:
            improved = (best < own).reshape(-1, stride).any(axis=1)
        np.minimum(own, best, out=own)
    return [top + row for row in np.flatnonzero(improved).tolist()]


def part1(tile: Bytes) -> int:
    """Find the lowest total risk from the top left to the bottom right."""
    return lowest_total(enlarge(tile, tiles=1))


def part2(tile: Bytes, *, tiles: int = 5) -> int:
    """Find the same in the full cave, which is `tiles` tiles each way."""
    return lowest_total(enlarge(tile, tiles))


def fair_input(text: str) -> bool:
    """The map is square, and its start is not its end."""
    height, width = parse(text).shape
    return bool(height == width > 1)


def random_input(random: "Random", size: int) -> str:
    """Make a map. Some have only the lowest and the highest risk, since that makes the best path wind."""
    side, risks = min(size + 1, 100), random.choice(["123456789", "19", "119"])
    return "\n".join("".join(random.choices(risks, k=side)) for _ in range(side))
