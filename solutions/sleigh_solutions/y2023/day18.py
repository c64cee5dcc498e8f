"""Lavaduct Lagoon: the trench is a polygon, so its corners alone give the number of cubes on and inside it.

Read the plain variant first: it floods the ground round the small lagoon.

The formula holds for a loop that never touches itself. Real plans are such loops, and that is checked.
"""

from itertools import accumulate
from typing import TYPE_CHECKING

from sleigh.toolkit import DIRECTIONS, Point, match_lines
from sleigh_solutions.y2023.loops import edges, perimeter, points_inside, random_loop

if TYPE_CHECKING:
    from random import Random

HEADINGS = "RDLU"  # A colour's last digit indexes these.
Plan = list[tuple[str, int]]


def parse(text: str) -> tuple[Plan, Plan]:
    """Return the plan as it is written, and the one that is hidden in the colours."""
    lines = match_lines(text, r"([RDLU]) (\d+) \(#([0-9a-f]{5})([0-3])\)", like="R 4 (#0a3f21)")
    written = [(line[1], int(line[2])) for line in lines]
    return written, [(HEADINGS[int(line[4])], int(line[3], 16)) for line in lines]


def refuse_crossing(corners: list[Point]) -> None:
    """Raise ValueError if two stretches of the trench share more than the corner that joins them."""
    stretches = sorted((min(ends), max(ends), line) for line, ends in enumerate(edges(corners), start=1))
    for index, ((_, top), (right, bottom), line) in enumerate(stretches):
        for (left, other_top), (other_right, other_bottom), other in stretches[index + 1 :]:
            if left > right:
                break
            width = min(right, other_right) - left + 1
            height = min(bottom, other_bottom) - max(top, other_top) + 1
            are_joined = abs(line - other) in (1, len(corners) - 1)
            if width * height > (1 if are_joined else 0):
                raise ValueError(
                    f"line {max(line, other)}: the trench runs into that of line {min(line, other)}"
                )


def lagoon(plan: Plan) -> int:
    corners = []
    x = y = 0
    for heading, length in plan:
        corners.append((x, y))
        dx, dy = DIRECTIONS[heading]
        x, y = x + length * dx, y + length * dy
    if (x, y) != (0, 0):
        raise ValueError(f"line {len(plan)}: expected the trench to end where it starts")
    refuse_crossing(corners)
    return points_inside(corners) + perimeter(corners)


def part1(plans: tuple[Plan, Plan]) -> int:
    """Find the volume of the lagoon."""
    return lagoon(plans[0])


def part2(plans: tuple[Plan, Plan]) -> int:
    """Find it for the plan in the colours."""
    return lagoon(plans[1])


def fair_input(text: str) -> bool:
    """Both plans are loops that turn a corner after every line."""
    return all(
        lagoon(plan)
        and all(
            length and (heading in "LR") != (plan[line - 1][0] in "LR")
            for line, (heading, length) in enumerate(plan)
        )
        for plan in parse(text)
    )


def random_input(random: "Random", size: int) -> str:
    """Stretch one clockwise loop in two ways, with room between its walls."""
    side = min(size + 1, 20)
    loop = random_loop(random, side)
    corners = [
        point
        for before, point, after in zip([loop[-1], *loop], loop, [*loop[1:], loop[0]], strict=False)
        if before[0] != after[0] and before[1] != after[1]
    ]

    def stretched(widest: int) -> Plan:
        xs, ys = ([0, *accumulate(random.randint(2, widest) for _ in range(side))] for _ in "xy")
        first = random.randrange(len(corners))
        plan = []
        for (x1, y1), (x2, y2) in edges(corners[first:] + corners[:first]):
            moves = zip(
                HEADINGS, (xs[x2] - xs[x1], ys[y2] - ys[y1], xs[x1] - xs[x2], ys[y1] - ys[y2]), strict=True
            )
            plan.append(max(moves, key=lambda move: move[1]))
        return plan

    written, hidden = stretched(7), stretched(random.choice([7, 20, 0xFFFFF // side]))
    return "\n".join(
        f"{heading} {length} (#{distance:05x}{HEADINGS.index(way)})"
        for (heading, length), (way, distance) in zip(written, hidden, strict=True)
    )
