"""Smoke Basin: ridges of 9s part the basins, so a basin is whatever a flood reaches without crossing one.

Ridges that enclose no low point, or several, leave it unclear what a basin is. Part 2 refuses that only among
the three largest, since the others do not change the answer.
"""

from itertools import product
from math import prod
from typing import TYPE_CHECKING, NamedTuple

from sleigh.toolkit import SIDES, Grid, Point, distances

if TYPE_CHECKING:
    from random import Random

RIDGE = 9
WALL = chr(ord("9") + 1)  # Higher than any location.


class Heightmap(NamedTuple):
    grid: Grid
    heights: list[int]  # For each place of the grid, its frame included.
    low_points: set[int]


def parse(text: str) -> Heightmap:
    grid = Grid(text, allowed="0123456789", border=WALL)
    heights = [ord(cell) - ord("0") for cell in grid.cells]
    low_points = {
        place
        for place, cell in enumerate(grid.cells)
        if cell != WALL and all(heights[place] < heights[place + step] for step in grid.steps)
    }
    return Heightmap(grid, heights, low_points)


def find_basins(heightmap: Heightmap) -> list[set[int]]:
    grid, heights, _ = heightmap

    def neighbours(place: int) -> list[int]:
        return [place + step for step in grid.steps if heights[place + step] < RIDGE]

    basins = []
    dry = {place for place, height in enumerate(heights) if height < RIDGE}
    while dry:
        basins.append(set(distances(dry.pop(), neighbours)))
        dry -= basins[-1]
    return basins


def part1(heightmap: Heightmap) -> int:
    """Add up the risk levels of the low points."""
    return sum(heightmap.heights[place] + 1 for place in heightmap.low_points)


def part2(heightmap: Heightmap) -> int:
    """Multiply the sizes of the three largest basins."""
    grid, _, low_points = heightmap
    # Among basins of one size, those with a single low point come last.
    basins = sorted(find_basins(heightmap), key=lambda basin: (len(basin), len(basin & low_points) == 1))
    if len(basins) < 3:
        raise ValueError("the heightmap has fewer than three basins")
    for basin in basins[-3:]:
        if (lows := len(basin & low_points)) != 1:
            line, column = divmod(min(basin), grid.stride)
            raise ValueError(f"line {line}, column {column}: this basin has {lows} low points, not 1")
    return prod(map(len, basins[-3:]))


def fair_input(text: str) -> bool:
    """There are three basins or more, and all of each flows down to its one low point.

    The map is more than one location wide and high, so its corners differ.
    """
    grid, heights, low_points = heightmap = parse(text)
    basins = find_basins(heightmap)
    slopes = {place for basin in basins for place in basin} - low_points
    return (
        min(grid.width, grid.height) > 1
        and len(basins) >= 3
        and all(len(basin & low_points) == 1 for basin in basins)
        and all(any(heights[place + step] < heights[place] for step in grid.steps) for place in slopes)
    )


def random_input(random: "Random", size: int) -> str:
    """Carve basins out of a map of 9s. A location starts a basin or extends one, but never joins two."""
    while True:
        width, height = (random.randint(2, 3) + min(size, 100) // 2 for _ in range(2))
        heights = dict.fromkeys(product(range(width), range(height)), RIDGE)
        basins: dict[Point, Point] = {}  # Each carved location has its low point here.
        for x, y in random.sample(list(heights), len(heights)):
            carved = [(x + dx, y + dy) for dx, dy in SIDES if (x + dx, y + dy) in basins]
            if not carved:
                heights[x, y], basins[x, y] = random.randrange(RIDGE - 2), (x, y)
            elif len({basins[place] for place in carved}) == 1:
                level = min(heights[place] for place in carved) + random.randint(1, 3)
                if level < RIDGE:
                    heights[x, y], basins[x, y] = level, basins[carved[0]]
        if len(set(basins.values())) >= 3:
            return "\n".join("".join(str(heights[x, y]) for x in range(width)) for y in range(height))
