"""Rope Bridge: a knot's trail depends only on the trail of the knot before it.

So the rope need not be moved as a whole. Each trail is made from the last, and holds only the steps on which
its knot moves, so the trails get shorter towards the tail.
"""

from typing import TYPE_CHECKING

from sleigh.toolkit import DIRECTIONS, Point, match_lines

if TYPE_CHECKING:
    from random import Random


def parse(text: str) -> list[Point]:
    """Return the head's trail."""
    x = y = 0
    trail = [(x, y)]
    for motion in match_lines(text, r"([UDLR]) ([1-9]\d{0,3})", like="L 12"):
        dx, dy = DIRECTIONS[motion[1]]
        for _ in range(int(motion[2])):
            x, y = x + dx, y + dy
            trail.append((x, y))
    return trail


def follow(leader: list[Point]) -> list[Point]:
    """Return the trail of the next knot."""
    step = {-2: -1, -1: -1, 0: 0, 1: 1, 2: 1}  # The leader is never more than two away.
    x = y = 0
    trail = [(x, y)]
    for leader_x, leader_y in leader:
        dx, dy = leader_x - x, leader_y - y
        if abs(dx) == 2 or abs(dy) == 2:
            x, y = x + step[dx], y + step[dy]
            trail.append((x, y))
    return trail


def part1(trail: list[Point]) -> int:
    """Count the positions that the tail of a rope of two knots visits."""
    return len(set(follow(trail)))


def part2(trail: list[Point], *, knots: int = 10) -> int:
    """Count them for a longer rope."""
    for _ in range(knots - 1):
        trail = follow(trail)
    return len(set(trail))


def random_input(random: "Random", size: int) -> str:
    """Mix short motions with some that are long enough to move the last of ten knots."""
    steps = [1, 2, 3, 4, 7, 10, 12]
    return "\n".join(f"{random.choice('UDLR')} {random.choice(steps)}" for _ in range(size + 1))
