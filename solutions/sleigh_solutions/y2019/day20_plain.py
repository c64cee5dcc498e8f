"""Donut Maze, tile by tile: a portal is just one more neighbour in a breadth-first search.

When the maze is recursive, a place is a tile together with a level. With n portals, a shortest path needs
at most n * n levels, so the search can be made to end even if there is no way out.
"""

from collections import defaultdict, deque
from collections.abc import Callable, Iterable, Iterator
from string import ascii_uppercase
from typing import NamedTuple, TypeVar

from sleigh.toolkit import SIDES, Point, match_lines, points_of

Place = TypeVar("Place")


class Maze(NamedTuple):
    tiles: set[Point]  # The open ones.
    walls: set[Point]
    links: dict[Point, Point]  # From each end of a portal to the other.
    start: Point
    end: Point


def parse(text: str) -> Maze:
    rows = [line[0] for line in match_lines(text, r"[ #.A-Z]*", like="  ##.##  ")]
    tiles = points_of(rows, ".")
    letters = {(x, y): rows[y][x] for x, y in points_of(rows, ascii_uppercase)}
    labelled = defaultdict(list)
    for x, y in tiles:
        for dx, dy in SIDES:
            first, second = sorted([(x + dx, y + dy), (x + 2 * dx, y + 2 * dy)])  # In reading order.
            if first in letters and second in letters:
                labelled[letters[first] + letters[second]].append((x, y))
    starts, ends = labelled.pop("AA", []), labelled.pop("ZZ", [])
    if len(starts) != 1 or len(ends) != 1 or any(len(pair) != 2 for pair in labelled.values()):
        raise ValueError("expected AA and ZZ once each, and every other label twice")
    links = {}
    for one, other in labelled.values():
        links[one], links[other] = other, one
    return Maze(tiles, points_of(rows, "#"), links, starts[0], ends[0])


def beside(maze: Maze, tile: Point) -> list[Point]:
    x, y = tile
    return [(x + dx, y + dy) for dx, dy in SIDES if (x + dx, y + dy) in maze.tiles]


def fewest_steps(start: Place, end: Place, neighbours: Callable[[Place], Iterable[Place]]) -> int:
    steps = {start: 0}
    queue = deque([start])
    while queue:
        place = queue.popleft()
        if place == end:
            return steps[place]
        for neighbour in neighbours(place):
            if neighbour not in steps:
                steps[neighbour] = steps[place] + 1
                queue.append(neighbour)
    raise ValueError("no path leads from AA to ZZ")


def part1(maze: Maze) -> int:
    """Find the shortest path through the portals."""

    def neighbours(tile: Point) -> Iterator[Point]:
        yield from beside(maze, tile)
        if tile in maze.links:
            yield maze.links[tile]

    return fewest_steps(maze.start, maze.end, neighbours)


def part2(maze: Maze) -> int:
    """Find the shortest path when inner portals lead down a level, and outer ones up."""
    xs, ys = zip(*maze.tiles, *maze.walls, strict=True)
    outer = {(x, y) for x, y in maze.links if x in (min(xs), max(xs)) or y in (min(ys), max(ys))}
    deepest = (len(maze.links) // 2) ** 2

    def neighbours(place: tuple[Point, int]) -> Iterator[tuple[Point, int]]:
        tile, level = place
        for other in beside(maze, tile):
            yield other, level
        onward = level - 1 if tile in outer else level + 1
        if tile in maze.links and 0 <= onward <= deepest:
            yield maze.links[tile], onward

    return fewest_steps((maze.start, 0), (maze.end, 0), neighbours)
