"""Hoof It: from each trailhead, take every step that is one higher, and note the peak where each trail ends.

A trail only climbs, so it cannot come back to a tile, and the walk need not remember where it has been. A
peak is then noted once for each trail to it. Part 2 counts all the notes, and part 1 the different ones.
"""

from sleigh.toolkit import SIDES, Point, grid_rows

TRAILHEAD, PEAK = 0, 9
IMPASSABLE = "."


def parse(text: str) -> list[list[Point]]:
    """Walk the trails, which both parts need. Return the ends of each trailhead's trails."""
    rows = grid_rows(text, allowed="0123456789" + IMPASSABLE)
    heights = {
        (x, y): int(tile) for y, row in enumerate(rows) for x, tile in enumerate(row) if tile != IMPASSABLE
    }
    return [trail_ends(heights, tile) for tile, height in heights.items() if height == TRAILHEAD]


def trail_ends(heights: dict[Point, int], tile: Point) -> list[Point]:
    """Return the peak at the end of each way up from `tile`."""
    height = heights[tile]
    if height == PEAK:
        return [tile]
    x, y = tile
    peaks = []
    for dx, dy in SIDES:
        neighbour = x + dx, y + dy
        if heights.get(neighbour) == height + 1:
            peaks += trail_ends(heights, neighbour)
    return peaks


def part1(trailheads: list[list[Point]]) -> int:
    """Add up the scores: how many different peaks each trailhead reaches."""
    return sum(len(set(peaks)) for peaks in trailheads)


def part2(trailheads: list[list[Point]]) -> int:
    """Add up the ratings: how many trails each trailhead has."""
    return sum(len(peaks) for peaks in trailheads)
