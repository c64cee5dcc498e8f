"""Parabolic Reflector Dish: spin until the platform repeats, and then skip all the whole repeats.

Only the tilt to the north is written out. Turning the platform clockwise brings the west side to the top,
then the south and then the east.
"""

from sleigh.toolkit import grid_rows

Platform = tuple[str, ...]


def parse(text: str) -> Platform:
    return tuple(grid_rows(text, allowed=".#O"))


def tilted_north(platform: Platform) -> Platform:
    rows = [list(row) for row in platform]
    for x in range(len(rows[0])):
        free = 0  # The row in which the next round rock stops.
        for y, row in enumerate(rows):
            if row[x] == "#":
                free = y + 1
            elif row[x] == "O":
                row[x] = "."
                rows[free][x] = "O"
                free += 1
    return tuple("".join(row) for row in rows)


def turned_clockwise(platform: Platform) -> Platform:
    return tuple("".join(column) for column in zip(*reversed(platform), strict=True))


def load(platform: Platform) -> int:
    return sum(row.count("O") * (len(platform) - y) for y, row in enumerate(platform))


def part1(platform: Platform) -> int:
    """Find the load on the north beams after a tilt to the north."""
    return load(tilted_north(platform))


def part2(platform: Platform, *, cycles: int = 1_000_000_000) -> int:
    """Find the load after `cycles` rounds of tilting north, west, south and east."""
    history: list[Platform] = []
    while len(history) < cycles:
        if platform in history:
            first = history.index(platform)
            period = len(history) - first
            return load(history[first + (cycles - first) % period])
        history.append(platform)
        for _ in range(4):
            platform = turned_clockwise(tilted_north(platform))
    return load(platform)
