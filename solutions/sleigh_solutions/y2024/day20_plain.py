"""Race Condition: label the track with times from the start, and a cheat saves the gap less its own length.

That holds because the track is one corridor, so a cell that is further from the start is nearer to the end.
"""

from sleigh.toolkit import SIDES, Point, distances, grid_rows, points_of


def parse(text: str) -> dict[Point, int]:
    """Return the picoseconds from the start to each cell of the track."""
    rows = grid_rows(text, allowed="#.SE")
    if text.count("S") != 1 or text.count("E") != 1:
        raise ValueError("expected exactly one 'S' and one 'E' in the grid")
    track, [start] = points_of(rows, ".SE"), points_of(rows, "S")

    def neighbours(cell: Point) -> set[Point]:
        return {(cell[0] + dx, cell[1] + dy) for dx, dy in SIDES} & track

    return distances(start, neighbours)


def count_cheats(times: dict[Point, int], longest: int, saving: int) -> int:
    reach = range(-longest, longest + 1)
    jumps = [(dx, dy, length) for dx in reach for dy in reach if (length := abs(dx) + abs(dy)) <= longest]
    cheats = 0
    for (x, y), time in times.items():
        for dx, dy, length in jumps:
            landing = x + dx, y + dy
            if landing in times and times[landing] - time - length >= saving:
                cheats += 1
    return cheats


def part1(times: dict[Point, int], *, saving: int = 100) -> int:
    """Count the cheats of 2 picoseconds that save at least `saving`."""
    return count_cheats(times, 2, saving)


def part2(times: dict[Point, int], *, saving: int = 100) -> int:
    """Count those of up to 20 picoseconds."""
    return count_cheats(times, 20, saving)
