"""Clumsy Crucible: take a whole straight run as one move, so that moves are vertical and horizontal in turn.

The state is then a block and an axis, with no count of steps. Dijkstra's method would do (see the plain
variant), but it is quicker to make a move from every block at once, by shifting an array of the least losses
so far. That is repeated until no loss falls, which is the Bellman-Ford method. A horizontal move is a
vertical one on the transposed map.
"""

from typing import TYPE_CHECKING

import numpy as np

from sleigh.toolkit.arrays import Bytes, Integers, digit_grid

if TYPE_CHECKING:
    from random import Random

UNREACHED = 10**15
Runs = list[tuple[slice, slice, Integers]]  # The rows in which runs start and end, and what each run loses.


def parse(text: str) -> Bytes:
    return digit_grid(text, allowed="123456789")


def vertical_runs(city: Bytes, lengths: range) -> Runs:
    through = np.ascontiguousarray(city).cumsum(axis=0, dtype=np.int64)
    above = through - np.ascontiguousarray(city)
    runs = []
    for length in lengths:
        upper, lower = slice(None, -length), slice(length, None)
        # A run loses heat in the block where it ends, but not in the one where it starts.
        runs += [(upper, lower, through[lower] - through[upper]), (lower, upper, above[lower] - above[upper])]
    return runs


def move(before: Integers, runs: Runs) -> Integers:
    """Return the least losses after one more run, transposed for the next. The start costs nothing."""
    after = np.full_like(before, UNREACHED)
    after[0, 0] = 0
    for start, end, loss in runs:
        np.minimum(after[end], before[start] + loss, out=after[end])
    return after.T.copy()


def least_loss(city: Bytes, lengths: range) -> int:
    vertical, horizontal = vertical_runs(city, lengths), vertical_runs(city.T, lengths)
    losses = np.full(city.shape, UNREACHED, dtype=np.int64)
    losses[0, 0] = 0
    while True:
        after_vertical = move(losses, vertical)
        after_horizontal = move(after_vertical, horizontal)
        if np.array_equal(after_horizontal, losses):
            break
        losses = after_horizontal
    least = int(min(after_vertical[-1, -1], after_horizontal[-1, -1]))
    if least == UNREACHED:
        raise ValueError("the crucible cannot stop at the factory")
    return least


def part1(city: Bytes) -> int:
    """Find the least heat loss with runs of one to three blocks."""
    return least_loss(city, range(1, 4))


def part2(city: Bytes) -> int:
    """Find it with runs of four to ten."""
    return least_loss(city, range(4, 11))


def fair_input(text: str, *, part: int = 1) -> bool:
    """The city is square, and large enough for the part's crucible to make a run."""
    height, width = parse(text).shape
    return bool(height == width > (1 if part == 1 else 4))


def random_input(random: "Random", size: int, *, part: int = 1) -> str:
    """Make a square city. Some have only very low and very high losses, so that detours pay."""
    side = size + (2 if part == 1 else 4)
    losses = random.choice(["123456789", "19", "119", "12"])
    return "\n".join("".join(random.choices(losses, k=side)) for _ in range(side))
