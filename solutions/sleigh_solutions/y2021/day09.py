"""Smoke Basin: point each location at a lower neighbour, then follow all the pointers at once.

Replacing each pointer by its target's pointer doubles the distance that it covers, so after a few rounds
every location points at its low point, and a basin's size is a count of equal pointers.

Any lower neighbour will do, because ridges of 9s part the basins. Where pointers stop short, as on level
ground, the pieces that touch are joined. Ridges that enclose no low point, or several, leave it unclear what
a basin is. Part 2 refuses that only among the three largest, since the others do not change the answer.
"""

from collections import defaultdict
from itertools import product
from math import prod
from typing import TYPE_CHECKING, NamedTuple

import numpy as np

from sleigh.toolkit import Grid, distances

if TYPE_CHECKING:
    from random import Random

Heights = np.ndarray[tuple[int, ...], np.dtype[np.uint8]]
Places = np.ndarray[tuple[int, ...], np.dtype[np.intp]]
Mask = np.ndarray[tuple[int, ...], np.dtype[np.bool]]

RIDGE = 9
WALL = chr(ord("9") + 1)  # Higher than any location.


class Heightmap(NamedTuple):
    grid: Grid
    heights: Heights  # For each place of the grid, its frame included.
    low_points: Mask


def parse(text: str) -> Heightmap:
    grid = Grid(text, allowed="0123456789", border=WALL)
    heights = np.frombuffer(grid.cells.encode(), np.uint8) - np.uint8(ord("0"))
    low_points = np.ones(len(heights), bool)
    for step in grid.steps:
        low_points &= heights < np.roll(heights, -step)
    return Heightmap(grid, heights, low_points)


def part1(heightmap: Heightmap) -> int:
    """Add up the risk levels of the low points."""
    return int((heightmap.heights[heightmap.low_points] + 1).sum())


def part2(heightmap: Heightmap) -> int:
    """Multiply the sizes of the three largest basins."""
    grid, heights, low_points = heightmap
    in_basin = heights < RIDGE
    basins = join(grid, in_basin, flow_down(grid, in_basin, heights))
    sizes = np.bincount(basins[in_basin])
    lows = np.bincount(basins[low_points], minlength=len(sizes))
    largest = sorted(sizes.nonzero()[0].tolist(), key=lambda basin: (sizes[basin], lows[basin] == 1))[-3:]
    if len(largest) < 3:
        raise ValueError("the heightmap has fewer than three basins")
    for basin in largest:
        if lows[basin] != 1:
            line, column = divmod(basin, grid.stride)
            raise ValueError(f"line {line}, column {column}: this basin has {lows[basin]} low points, not 1")
    return prod(int(sizes[basin]) for basin in largest)


def flow_down(grid: Grid, in_basin: Mask, heights: Heights) -> Places:
    """Return where the way down from each place ends. Ridges and walls point at themselves."""
    flow: Places = np.arange(len(heights))
    for step in grid.steps:
        slopes = np.flatnonzero(in_basin & (np.roll(heights, -step) < heights))
        flow[slopes] = slopes + step
    while ((further := flow[flow]) != flow).any():
        flow = further
    return flow


def join(grid: Grid, in_basin: Mask, ends: Places) -> Places:
    """Name each place's basin after one place in it: ends that no ridge parts get the same name."""
    touching: dict[int, set[int]] = defaultdict(set)
    for step in (1, grid.stride):
        seams = np.flatnonzero(in_basin[:-step] & in_basin[step:] & (ends[:-step] != ends[step:]))
        for one, other in zip(ends[seams].tolist(), ends[seams + step].tolist(), strict=True):
            touching[one].add(other)
            touching[other].add(one)
    names: Places = np.arange(len(ends))
    for end in touching:
        if names[end] == end:
            names[list(distances(end, touching.__getitem__))] = end
    return names[ends]


def fair_input(text: str) -> bool:
    """There are three basins or more, and all of each flows down to its one low point.

    The map is more than one location wide and high, so its corners differ.
    """
    grid, heights, low_points = parse(text)
    in_basin = heights < RIDGE
    ends = flow_down(grid, in_basin, heights)
    return bool(
        min(grid.width, grid.height) > 1
        and low_points.sum() >= 3
        and low_points[ends[in_basin]].all()
        and (join(grid, in_basin, ends) == ends).all()
    )


def random_input(random: "Random", size: int) -> str:
    """Carve basins out of a map of 9s. A location starts a basin or extends one, but never joins two."""
    while True:
        width, height = (random.randint(2, 3) + min(size, 100) // 2 for _ in range(2))
        heights = dict.fromkeys(product(range(width), range(height)), RIDGE)
        basins: dict[tuple[int, int], tuple[int, int]] = {}  # Each carved location has its low point here.
        for x, y in random.sample(list(heights), len(heights)):
            carved = [place for place in [(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)] if place in basins]
            if not carved:
                heights[x, y], basins[x, y] = random.randrange(RIDGE - 2), (x, y)
            elif len({basins[place] for place in carved}) == 1:
                level = min(heights[place] for place in carved) + random.randint(1, 3)
                if level < RIDGE:
                    heights[x, y], basins[x, y] = level, basins[carved[0]]
        if len(set(basins.values())) >= 3:
            return "\n".join("".join(str(heights[x, y]) for x in range(width)) for y in range(height))
