"""Garden Groups: every piece of fence costs the area of the region behind it.

So once each plot knows its region's area, the regions can be forgotten. A plot has a fence wherever its
neighbour grows another plant. With the bulk discount a side is paid for once, by its first piece: the one
that does not carry on a fence of the plot beside it.

Regions are found for the whole map at once, by joining the runs of one plant in a row to those below.
"""

from string import ascii_letters
from typing import TYPE_CHECKING, NamedTuple

import numpy as np

from sleigh.toolkit import Grid

if TYPE_CHECKING:
    from random import Random

Integers = np.ndarray[tuple[int, ...], np.dtype[np.int64]]
Plants = np.ndarray[tuple[int, ...], np.dtype[np.uint8]]
Mask = np.ndarray[tuple[int, ...], np.dtype[np.bool]]

OUTSIDE = " "


class Garden(NamedTuple):
    plants: Plants  # Row after row, in a frame of OUTSIDE.
    areas: Integers  # Of each plot's region. 0 in the frame, whose fences are then free.
    steps: tuple[int, ...]  # To the four neighbours, going round.


def parse(text: str) -> Garden:
    grid = Grid(text, allowed=ascii_letters, border=OUTSIDE)
    plants = np.frombuffer(grid.cells.encode(), np.uint8)
    starts_run = np.append(True, plants[1:] != plants[:-1])
    starts = np.flatnonzero(starts_run)
    lengths = np.diff(starts, append=len(plants))
    runs = np.arange(len(starts)).repeat(lengths)

    # Where two runs touch, one link is enough: in the first column that they share.
    row = grid.stride
    links = np.flatnonzero((plants[:-row] == plants[row:]) & (starts_run[:-row] | starts_run[row:]))
    regions = join(len(starts), runs[links], runs[links + row])

    areas = np.zeros_like(regions)
    np.add.at(areas, regions, lengths * (plants[starts] != ord(OUTSIDE)))
    return Garden(plants, areas[regions].repeat(lengths), grid.steps)


def join(count: int, these: Integers, those: Integers) -> Integers:
    """Name each of `count` runs after the first in its region, given pairs of runs that touch.

    This is union-find with all the unions of a round done together. It takes logarithmically many rounds.
    """
    leaders: Integers = np.arange(count)
    while len(these):
        np.minimum.at(leaders, np.maximum(these, those), np.minimum(these, those))
        while ((higher := leaders[leaders]) != leaders).any():
            leaders = higher
        these, those = leaders[these], leaders[those]
        apart = these != those
        these, those = these[apart], those[apart]
    return leaders


def fenced(garden: Garden, step: int) -> Mask:
    """Mark the plots that have a fence in the direction of `step`."""
    differs: Mask = garden.plants != np.roll(garden.plants, -step)
    return differs


def part1(garden: Garden) -> int:
    """Price the fences by area and perimeter."""
    return sum(int(garden.areas @ fenced(garden, step)) for step in garden.steps)


def part2(garden: Garden) -> int:
    """Price the fences by area and number of sides."""
    fences = {step: fenced(garden, step) for step in garden.steps}
    price = 0
    for turn, facing in enumerate(garden.steps):
        beside = garden.steps[turn - 1]
        carries_on = ~fences[beside] & np.roll(fences[facing], -beside)
        price += int(garden.areas @ (fences[facing] & ~carries_on))
    return price


def fair_input(text: str) -> bool:
    """The map is square, and has more than one plot."""
    rows = text.split("\n")
    return len(rows) == len(rows[0]) > 1


def random_input(random: "Random", size: int) -> str:
    """Use few plants, so that regions enclose each other and touch at their corners."""
    side = size + 1
    plants = random.choice(["AB", "AAB", "AAAB", "ABC", "AAABC"])
    return "\n".join("".join(random.choices(plants, k=side)) for _ in range(side))
