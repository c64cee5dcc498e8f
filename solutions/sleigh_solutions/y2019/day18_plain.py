"""Many-Worlds Interpretation, by Dijkstra's method: a state is where the robots stand and the keys they hold.

A move takes one robot to a key that it lacks. It walks from landmark to landmark, where the landmarks are the
entrances, keys and doors, since the steps between those need to be counted only once.
"""

from collections.abc import Iterator
from functools import cache

from sleigh.toolkit import Grid, cheapest_first
from sleigh_solutions.y2019.day18 import parse as parse
from sleigh_solutions.y2019.day18 import split, tunnels_of

State = tuple[tuple[int, ...], frozenset[str]]


def fewest_steps(cells: str, directions: tuple[int, ...]) -> int:
    tunnels = tunnels_of(cells, directions)
    all_keys = frozenset(filter(str.islower, cells))

    @cache
    def next_keys(start: int, held: frozenset[str]) -> list[tuple[int, int]]:
        """Return the steps to each new key in reach, and its place. New keys and shut doors end a walk."""

        def onward(place: int) -> list[tuple[int, int]]:
            return tunnels[place] if cells[place] == "@" or cells[place].lower() in held else []

        missing = all_keys - held
        return [(steps, place) for steps, place in cheapest_first([start], onward) if cells[place] in missing]

    def moves(state: State) -> Iterator[tuple[int, State]]:
        robots, held = state
        for robot, start in enumerate(robots):
            for steps, end in next_keys(start, held):
                yield steps, ((*robots[:robot], end, *robots[robot + 1 :]), held | {cells[end]})

    first: State = tuple(place for place, cell in enumerate(cells) if cell == "@"), frozenset()
    for steps, (_, held) in cheapest_first([first], moves):
        if held == all_keys:
            return steps
    raise ValueError("some keys can never be reached")


def part1(grid: Grid) -> int:
    """Find the fewest steps that collect every key."""
    return fewest_steps(grid.cells, grid.steps)


def part2(grid: Grid) -> int:
    """Find the fewest steps for four robots."""
    return fewest_steps(grid.cells if grid.cells.count("@") == 4 else split(grid), grid.steps)
