"""Mode Maze, by Dijkstra's method: a place is a region together with the tool that is in hand.

The cave is drawn with a margin beyond the target. If a route through its edge could still be faster than
the one found, the search is repeated with a margin that rules that out.
"""

from collections.abc import Iterator

from sleigh.toolkit import SIDES, cheapest_first
from sleigh_solutions.y2018.day22 import FIRST_MARGIN, SWITCH_MINUTES, TOOLS, TORCH, Cave, regions
from sleigh_solutions.y2018.day22 import parse as parse
from sleigh_solutions.y2018.day22 import part1 as part1

Place = tuple[int, int, str]


def fastest(cave: Cave, margin: int) -> int:
    rows = regions(cave, margin)

    def moves(place: Place) -> Iterator[tuple[int, Place]]:
        x, y, tool = place
        for other in TOOLS:
            if other != tool and rows[y][x] in other:
                yield SWITCH_MINUTES, (x, y, other)
        for dx, dy in SIDES:
            if 0 <= x + dx < len(rows[0]) and 0 <= y + dy < len(rows) and rows[y + dy][x + dx] in tool:
                yield 1, (x + dx, y + dy, tool)

    target = cave.x, cave.y, TORCH
    return next(minutes for minutes, place in cheapest_first([(0, 0, TORCH)], moves) if place == target)


def part2(cave: Cave) -> int:
    """Find the fewest minutes in which the target can be reached."""
    minutes = fastest(cave, FIRST_MARGIN)
    margin = (minutes - (cave.x + cave.y)) // 2
    return minutes if margin <= FIRST_MARGIN else fastest(cave, margin)
