"""The Floor Will Be Lava: follow every beam, and drop one that enters a tile as another did before.

Beams can go in circles, so the search remembers each tile together with the heading. A tile alone would not
do, since two beams may cross. Part 2 repeats the search from every tile of the edge.
"""

from sleigh.toolkit import DOWN, LEFT, RIGHT, UP, Point, grid_rows


def parse(text: str) -> list[str]:
    return grid_rows(text, allowed="./\\|-")


def ways_out(tile: str, dx: int, dy: int) -> list[Point]:
    if tile == "/":
        return [(-dy, -dx)]
    if tile == "\\":
        return [(dy, dx)]
    if tile == "|" and dx:
        return [UP, DOWN]
    if tile == "-" and dy:
        return [LEFT, RIGHT]
    return [(dx, dy)]


def energized(rows: list[str], start: Point, heading: Point) -> int:
    seen = set()
    beams = [(start, heading)]
    while beams:
        (x, y), heading = beam = beams.pop()
        if 0 <= x < len(rows[0]) and 0 <= y < len(rows) and beam not in seen:
            seen.add(beam)
            for dx, dy in ways_out(rows[y][x], *heading):
                beams.append(((x + dx, y + dy), (dx, dy)))
    return len({place for place, _ in seen})


def part1(rows: list[str]) -> int:
    """Count the tiles that a beam energizes from the top left corner, heading right."""
    return energized(rows, (0, 0), RIGHT)


def part2(rows: list[str]) -> int:
    """Find the most that a beam from any edge energizes."""
    width, height = len(rows[0]), len(rows)
    entries = []
    for x in range(width):
        entries += [((x, 0), DOWN), ((x, height - 1), UP)]
    for y in range(height):
        entries += [((0, y), RIGHT), ((width - 1, y), LEFT)]
    return max(energized(rows, start, heading) for start, heading in entries)
