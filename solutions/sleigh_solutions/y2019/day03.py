"""Crossed Wires: a straight stretch of wire is a thin rectangle, so two meet where both their ranges overlap.

Comparing stretches is far less work than visiting every point, and it also finds wires that run along each
other. A point that a wire passes twice is listed twice, and the lowest delay is then that of the first pass.
"""

from contextlib import suppress
from itertools import pairwise, product
from typing import TYPE_CHECKING, NamedTuple

from sleigh.toolkit import DIRECTIONS, Point, manhattan, match_lines

if TYPE_CHECKING:
    from random import Random

PORT = (0, 0)


class Stretch(NamedTuple):
    left: int
    right: int
    top: int
    bottom: int
    start: Point
    steps_before: int

    def is_upright(self) -> bool:
        return self.left == self.right

    def is_level(self) -> bool:
        return self.top == self.bottom

    def steps_to(self, point: Point) -> int:
        return self.steps_before + manhattan(self.start, point)


Wire = list[Stretch]


def lay(path: str) -> Wire:
    wire = []
    x = y = steps = 0
    for move in path.split(","):
        (dx, dy), length = DIRECTIONS[move[0]], int(move[1:])
        end_x, end_y = x + dx * length, y + dy * length
        wire.append(Stretch(min(x, end_x), max(x, end_x), min(y, end_y), max(y, end_y), (x, y), steps))
        x, y, steps = end_x, end_y, steps + length
    return wire


def parse(text: str) -> list[Wire]:
    lines = match_lines(text, r"[UDLR]\d{1,5}(?:,[UDLR]\d{1,5})*", like="L40,U7,R12")
    if len(lines) != 2:
        raise ValueError(f"expected two wires, found {len(lines)}")
    return [lay(line[0]) for line in lines]


def crossings(wires: list[Wire]) -> list[tuple[Point, Stretch, Stretch]]:
    found = []
    for one in wires[0]:
        left, right, top, bottom, _, _ = one
        for other in wires[1]:
            if other.left <= right and left <= other.right and other.top <= bottom and top <= other.bottom:
                xs = range(max(left, other.left), min(right, other.right) + 1)
                ys = range(max(top, other.top), min(bottom, other.bottom) + 1)
                found += [(point, one, other) for point in product(xs, ys) if point != PORT]
    if not found:
        raise ValueError("the wires never cross")
    return found


def part1(wires: list[Wire]) -> int:
    """Find the distance to the crossing that is closest to the port."""
    return min(manhattan(PORT, point) for point, _, _ in crossings(wires))


def part2(wires: list[Wire]) -> int:
    """Find the fewest steps that the two wires together take to a crossing."""
    return min(one.steps_to(point) + other.steps_to(point) for point, one, other in crossings(wires))


def fair_input(text: str) -> bool:
    """The wires leave the port in different directions and never return to it. Each later move is a turn.

    They cross, and neither answer depends on a place where they run along each other.
    """
    wires = parse(text)
    first, second = text.split("\n")
    square = [
        (point, one, other) for point, one, other in crossings(wires) if one.is_level() != other.is_level()
    ]
    later = [each for wire in wires for each in wire[1:]]
    return (
        first[0] != second[0]
        and all(each.is_upright() != each.is_level() for wire in wires for each in wire)
        and all(one.is_upright() == other.is_level() for wire in wires for one, other in pairwise(wire))
        and not any(each.left <= 0 <= each.right and each.top <= 0 <= each.bottom for each in later)
        and part1(wires) in [manhattan(PORT, point) for point, _, _ in square]
        and part2(wires) in [one.steps_to(point) + other.steps_to(point) for point, one, other in square]
    )


def random_input(random: "Random", size: int) -> str:
    """Make two short wires that set off to the left and to the right."""
    longest = random.choice([4, 11]) + size

    def path(first: str) -> str:
        turns = [first] + [random.choice(["UD", "LR"][index % 2]) for index in range(size + 2)]
        return ",".join(f"{turn}{random.randint(1, longest)}" for turn in turns)

    while True:
        text = "\n".join(map(path, random.sample("LR", 2)))
        with suppress(ValueError):  # The wires may not cross.
            if fair_input(text):
                return text
