"""Crossed Wires, square by square: the crossings are the points that both wires pass through."""

from sleigh.toolkit import DIRECTIONS, Point, match_lines

PORT = (0, 0)
Wire = list[Point]  # The squares that it enters, in order.


def lay(path: str) -> Wire:
    wire = []
    x, y = PORT
    for move in path.split(","):
        dx, dy = DIRECTIONS[move[0]]
        for _ in range(int(move[1:])):
            x, y = x + dx, y + dy
            wire.append((x, y))
    return wire


def parse(text: str) -> list[Wire]:
    lines = match_lines(text, r"[UDLR]\d{1,5}(?:,[UDLR]\d{1,5})*", like="L40,U7,R12")
    if len(lines) != 2:
        raise ValueError(f"expected two wires, found {len(lines)}")
    return [lay(line[0]) for line in lines]


def crossings(wires: list[Wire]) -> set[Point]:
    shared = (set(wires[0]) & set(wires[1])) - {PORT}
    if not shared:
        raise ValueError("the wires never cross")
    return shared


def part1(wires: list[Wire]) -> int:
    """Find the distance to the crossing that is closest to the port."""
    return min(abs(x) + abs(y) for x, y in crossings(wires))


def first_visits(wire: Wire) -> dict[Point, int]:
    steps: dict[Point, int] = {}
    for step, point in enumerate(wire, start=1):
        steps.setdefault(point, step)
    return steps


def part2(wires: list[Wire]) -> int:
    """Find the fewest steps that the two wires together take to a crossing."""
    one, other = map(first_visits, wires)
    return min(one[point] + other[point] for point in crossings(wires))
