"""Lobby Layout: slide each row of hexagons half a tile along, and the floor becomes a square grid.

Read the plain variant first: it keeps the black tiles in a set.

A tile then touches six of the eight squares around it, and a day is a sum of six shifted copies of an array.

     nw  ne          nw ne  .
    w   *   e   ->   w  *  e
     sw  se          .  sw se
"""

import re
from collections import Counter
from typing import TYPE_CHECKING

import numpy as np

from sleigh.toolkit import Point, match_lines

if TYPE_CHECKING:
    from random import Random

STEPS = {"e": (1, 0), "w": (-1, 0), "nw": (-1, -1), "ne": (0, -1), "sw": (0, 1), "se": (1, 1)}
STEP = r"[ns]?[ew]"


def parse(text: str) -> list[Point]:
    """Return the tiles that are flipped an odd number of times, and so are black."""
    flips: Counter[Point] = Counter()
    for line in match_lines(text, rf"(?:{STEP})+", like="nwwsee"):
        steps = [STEPS[name] for name in re.findall(STEP, line[0])]
        flips[sum(x for x, _ in steps), sum(y for _, y in steps)] += 1
    return [tile for tile, count in flips.items() if count % 2]


def part1(tiles: list[Point]) -> int:
    """Count the black tiles."""
    return len(tiles)


def part2(tiles: list[Point], *, days: int = 100) -> int:
    """Count them after `days` days of the exhibit."""
    if days < 0:
        raise ValueError(f"days must be 0 or more, not {days}")
    if not tiles:
        return 0
    xs, ys = (np.array(tiles) - np.min(tiles, axis=0)).T
    black = np.zeros((ys.max() + 1, xs.max() + 1), np.bool)
    black[ys, xs] = True
    for _ in range(days):
        # The pattern spreads by at most one tile. A second rim gives the new tiles their neighbours.
        padded = np.pad(black, 2).view(np.uint8)
        height, width = padded.shape
        shifted = [padded[1 + y : height - 1 + y, 1 + x : width - 1 + x] for x, y in STEPS.values()]
        neighbours = sum(shifted)
        black = (neighbours == 2) | ((neighbours == 1) & (padded[1:-1, 1:-1] == 1))
    return int(black.sum())


def fair_input(text: str, *, part: int = 1, days: int = 100) -> bool:
    """Some tiles are black, and in part 2 they do not die out."""
    tiles = parse(text)
    return bool(tiles) and (part == 1 or part2(tiles, days=days) > 0)


def random_input(random: "Random", size: int, *, part: int = 1, days: int = 100) -> str:
    """Make short walks, so that some end on the same tile. As in real lists, no three do."""
    while True:
        lines = []
        flips: Counter[Point] = Counter()
        for _ in range(size + 2):
            line = "".join(random.choices(list(STEPS), k=random.randint(1, min(size + 2, 20))))
            [tile] = parse(line)
            flips[tile] += 1
            if flips[tile] <= 2:
                lines.append(line)
        if fair_input(text := "\n".join(lines), part=part, days=days):
            return text
