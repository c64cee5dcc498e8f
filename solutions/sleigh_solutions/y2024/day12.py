"""Garden Groups: flood each region, and count a side by its first piece of fence.

A plot has a piece of fence wherever its neighbour lies outside the region. A piece begins a side unless the
plot beside it has one that faces the same way. The facing keeps apart two fences that meet corner to corner.
"""

from string import ascii_letters
from typing import TYPE_CHECKING, NamedTuple

from sleigh.toolkit import Grid, distances

if TYPE_CHECKING:
    from random import Random

OUTSIDE = " "


class Region(NamedTuple):
    area: int
    perimeter: int
    sides: int


def parse(text: str) -> list[Region]:
    garden = Grid(text, allowed=ascii_letters, border=OUTSIDE)
    plants = garden.cells

    def alike(plot: int) -> list[int]:
        return [plot + step for step in garden.steps if plants[plot + step] == plants[plot]]

    regions = []
    unvisited = {plot for plot, plant in enumerate(plants) if plant != OUTSIDE}
    while unvisited:
        plots = set(distances(unvisited.pop(), alike))
        unvisited -= plots
        regions.append(measure(plots, garden.steps))
    return regions


def measure(plots: set[int], steps: tuple[int, ...]) -> Region:
    perimeter = sides = 0
    for turn, facing in enumerate(steps):
        beside = steps[turn - 1]
        fenced = {plot for plot in plots if plot + facing not in plots}
        perimeter += len(fenced)
        sides += sum(plot + beside not in fenced for plot in fenced)
    return Region(len(plots), perimeter, sides)


def part1(regions: list[Region]) -> int:
    """Price the fences by area and perimeter."""
    return sum(region.area * region.perimeter for region in regions)


def part2(regions: list[Region]) -> int:
    """Price the fences by area and number of sides."""
    return sum(region.area * region.sides for region in regions)


def fair_input(text: str) -> bool:
    """The map is square, and has more than one plot."""
    rows = text.split("\n")
    return len(rows) == len(rows[0]) > 1


def random_input(random: "Random", size: int) -> str:
    """Use few plants, so that regions enclose each other and touch at their corners."""
    side = size + 1
    plants = random.choice(["AB", "AAB", "AAAB", "ABC", "AAABC"])
    return "\n".join("".join(random.choices(plants, k=side)) for _ in range(side))
