"""Lobby Layout: give each hexagon two coordinates, so that a direction is always the same offset.

The floor is then a set of black tiles. Only a tile next to one of those can be black on the next day.
"""

import re
from collections import Counter

from sleigh.toolkit import Point, match_lines

STEPS = {"e": (1, 0), "w": (-1, 0), "nw": (-1, -1), "ne": (0, -1), "sw": (0, 1), "se": (1, 1)}


def parse(text: str) -> set[Point]:
    """Return the tiles that the list leaves black."""
    black: set[Point] = set()
    for line in match_lines(text, r"(?:[ns]?[ew])+", like="senenww"):
        x = y = 0
        for name in re.findall(r"[ns]?[ew]", line[0]):
            dx, dy = STEPS[name]
            x, y = x + dx, y + dy
        black ^= {(x, y)}  # This adds the tile, or removes it if it is there.
    return black


def part1(black: set[Point]) -> int:
    """Count the black tiles."""
    return len(black)


def part2(black: set[Point], *, days: int = 100) -> int:
    """Count them after `days` days of the exhibit."""
    for _ in range(days):
        counts = Counter((x + dx, y + dy) for x, y in black for dx, dy in STEPS.values())
        black = {tile for tile, count in counts.items() if count == 2 or (count == 1 and tile in black)}
    return len(black)
