"""Smoke Basin: point each location at a lower neighbour, then follow all the pointers at once.

Replacing each pointer by its target's pointer doubles the distance that it covers, so after a few rounds
every location points at its low point, and a basin's size is a count of equal pointers.

Any lower neighbour will do, because in every real input a ridge of 9s parts one basin from the next. Part 2
checks that. On a shelf, where no neighbour is lower, smoke drifts over the level ground to its edge.
"""

from math import prod
from typing import TYPE_CHECKING, NamedTuple

import numpy as np

from sleigh.toolkit import Grid

if TYPE_CHECKING:
    from numpy.typing import NDArray

RIDGE = 9
WALL = chr(ord("9") + 1)  # Higher than any location.


class Heightmap(NamedTuple):
    grid: Grid
    heights: "NDArray[np.uint8]"  # For each place of the grid, its frame included.
    low_points: "NDArray[np.bool_]"


def parse(text: str) -> Heightmap:
    grid = Grid(text, allowed="0123456789", border=WALL)
    heights = np.frombuffer(grid.cells.encode(), np.uint8) - np.uint8(ord("0"))
    low_points = np.ones(len(heights), bool)
    for step in grid.steps:
        low_points &= heights < np.roll(heights, -step)
    return Heightmap(grid, heights, low_points)


def part1(heightmap: Heightmap) -> int:
    return int((heightmap.heights[heightmap.low_points] + 1).sum())


def part2(heightmap: Heightmap) -> int:
    sizes = np.bincount(basins(heightmap))[heightmap.low_points.nonzero()].tolist()
    if len(sizes) < 3:
        raise ValueError("the heightmap has fewer than three basins")
    return prod(sorted(map(int, sizes))[-3:])


def basins(heightmap: Heightmap) -> "NDArray[np.intp]":
    """Return the low point to which each place flows. Ridges and walls point at themselves."""
    grid, heights, low_points = heightmap
    in_basin = heights < RIDGE
    slopes = {step: (in_basin & (np.roll(heights, -step) < heights)).nonzero()[0] for step in grid.steps}
    flow = np.arange(len(heights))
    shelves = in_basin & ~low_points
    for step, places in slopes.items():
        flow[places] = places + step
        shelves[places] = False
    for place, onward in drain(grid, shelves.nonzero()[0].tolist()).items():
        flow[place] = onward

    while ((further := flow[flow]) != flow).any():
        flow = further

    for step in (1, grid.stride):
        if (torn := in_basin[:-step] & in_basin[step:] & (flow[:-step] != flow[step:])).any():
            raise ValueError(f"{where(grid, int(torn.argmax()))}: no ridge parts two low points")
    return flow


def drain(grid: Grid, shelves: list[int]) -> dict[int, int]:
    """Lead each place on a shelf to a level neighbour that is nearer to a way down."""
    stranded = set(shelves)
    onward = {}
    queue = [place + step for place in shelves for step in grid.steps if place + step not in stranded]
    for place in queue:
        for neighbour in (place + step for step in grid.steps):
            if neighbour in stranded and grid.cells[neighbour] == grid.cells[place]:
                stranded.remove(neighbour)
                onward[neighbour] = place
                queue.append(neighbour)
    if stranded:
        raise ValueError(f"{where(grid, min(stranded))}: a flat hollow has no low point")
    return onward


def where(grid: Grid, place: int) -> str:
    line, column = divmod(place, grid.stride)
    return f"line {line}, column {column}"
