"""Chiton: Dijkstra's method, in which a step costs the risk of the position that it enters.

The best path may lead up or left for a while, so it is not enough to look down and right. The full cave is
never built: a position's risk follows from its place in the tile, and from how far away its tile lies.
"""

from collections.abc import Iterator

from sleigh.toolkit import SIDES, Point, cheapest_first, grid_rows

Tile = list[list[int]]


def parse(text: str) -> Tile:
    return [list(map(int, row)) for row in grid_rows(text, allowed="123456789")]


def risk_at(tile: Tile, x: int, y: int) -> int:
    tiles_down, row = divmod(y, len(tile))
    tiles_across, column = divmod(x, len(tile[0]))
    risk = tile[row][column] + tiles_down + tiles_across
    return (risk - 1) % 9 + 1  # After 9 comes 1, not 0.


def lowest_total(tile: Tile, tiles: int) -> int:
    if tiles < 1:
        raise ValueError(f"tiles must be 1 or more, not {tiles}")
    width, height = tiles * len(tile[0]), tiles * len(tile)

    def steps(position: Point) -> Iterator[tuple[int, Point]]:
        for dx, dy in SIDES:
            x, y = position[0] + dx, position[1] + dy
            if 0 <= x < width and 0 <= y < height:
                yield risk_at(tile, x, y), (x, y)

    end = width - 1, height - 1
    return next(total for total, position in cheapest_first([(0, 0)], steps) if position == end)


def part1(tile: Tile) -> int:
    """Find the lowest total risk from the top left to the bottom right."""
    return lowest_total(tile, tiles=1)


def part2(tile: Tile, *, tiles: int = 5) -> int:
    """Find the same in the full cave, which is `tiles` tiles each way."""
    return lowest_total(tile, tiles)
