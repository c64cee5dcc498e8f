"""Sea Cucumber: a herd moves all at once, so build its new set of places from the old one alone."""

from typing import NamedTuple

from sleigh.toolkit import DOWN, RIGHT, Point, grid_rows, points_of


class Seafloor(NamedTuple):
    east: set[Point]
    south: set[Point]
    size: Point  # The width and the height.


def parse(text: str) -> Seafloor:
    rows = grid_rows(text, allowed=">v.")
    return Seafloor(points_of(rows, ">"), points_of(rows, "v"), (len(rows[0]), len(rows)))


def advanced(herd: set[Point], others: set[Point], direction: Point, size: Point) -> set[Point]:
    """Return the herd after its move."""
    (dx, dy), (width, height) = direction, size
    after = set()
    for x, y in herd:
        ahead = (x + dx) % width, (y + dy) % height
        after.add((x, y) if ahead in herd or ahead in others else ahead)
    return after


def part1(seafloor: Seafloor, *, max_steps: int = 10_000) -> int:
    """Find the first step on which no sea cucumber moves. Many herds never stop, though real ones do."""
    east, south, size = seafloor
    for step in range(1, max_steps + 1):
        before = east, south
        east = advanced(east, south, RIGHT, size)
        south = advanced(south, east, DOWN, size)
        if (east, south) == before:
            return step
    raise ValueError(f"the sea cucumbers do not stop in {max_steps} steps")
