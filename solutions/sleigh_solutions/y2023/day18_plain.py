"""Lavaduct Lagoon: a small lagoon is what a flood from outside leaves dry, and a large one is a polygon.

The shoelace formula gives the area within the middles of the trench's cubes. Half of each of those cubes lies
outside that line, and the four quarter turns of a loop add one more cube.
"""

from sleigh.toolkit import DIRECTIONS, SIDES, Point, distances, match_lines

Step = tuple[str, int, str]  # A direction, a length and a colour.


def parse(text: str) -> list[Step]:
    lines = match_lines(text, r"([RDLU]) (\d+) \(#([0-9a-f]{5}[0-3])\)", like="R 4 (#0a3f21)")
    return [(line[1], int(line[2]), line[3]) for line in lines]


def part1(plan: list[Step]) -> int:
    """Find the volume of the lagoon."""
    x = y = 0
    trench = {(x, y)}
    for direction, length, _ in plan:
        dx, dy = DIRECTIONS[direction]
        for _ in range(length):
            x, y = x + dx, y + dy
            trench.add((x, y))
    if (x, y) != (0, 0):
        raise ValueError("expected the trench to end where it starts")
    xs, ys = zip(*trench, strict=True)
    across, down = range(min(xs) - 1, max(xs) + 2), range(min(ys) - 1, max(ys) + 2)

    def open_ground(place: Point) -> list[Point]:
        beside = [(place[0] + dx, place[1] + dy) for dx, dy in SIDES]
        return [(x, y) for x, y in beside if x in across and y in down and (x, y) not in trench]

    outside = distances((across[0], down[0]), open_ground)
    return len(across) * len(down) - len(outside)


def part2(plan: list[Step]) -> int:
    """Find it for the plan in the colours."""
    x = y = area = trench = 0
    for _, _, colour in plan:
        length, (dx, dy) = int(colour[:5], 16), DIRECTIONS["RDLU"[int(colour[5])]]
        area += x * dy * length
        trench += length
        x, y = x + dx * length, y + dy * length
    if (x, y) != (0, 0):
        raise ValueError("expected the trench to end where it starts")
    return abs(area) + trench // 2 + 1
