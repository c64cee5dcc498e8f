"""Closed loops along the lines of a grid, for days 10 and 18. A loop is a list of points, in order."""

from itertools import pairwise
from typing import TYPE_CHECKING

from sleigh.toolkit import SIDES, Point

if TYPE_CHECKING:
    from random import Random


def edges(loop: list[Point]) -> list[tuple[Point, Point]]:
    return list(pairwise([*loop, loop[0]]))


def perimeter(loop: list[Point]) -> int:
    return sum(abs(x2 - x1) + abs(y2 - y1) for (x1, y1), (x2, y2) in edges(loop))


def points_inside(loop: list[Point]) -> int:
    """Count the points of the grid that are strictly inside a loop that does not touch itself.

    The shoelace formula gives the area: each edge adds or takes away the strip between itself and the y axis.
    Pick's theorem says that area = inside + perimeter / 2 - 1.
    """
    area = abs(sum(x * (y2 - y1) for (x, y1), (_, y2) in edges(loop)))
    return area - perimeter(loop) // 2 + 1


def outline(squares: set[Point]) -> list[Point] | None:
    """Return each point on the way clockwise round some squares, or None unless that is one simple loop."""
    onward = {}
    for x, y in squares:
        corners = [(x, y), (x + 1, y), (x + 1, y + 1), (x, y + 1)]
        for (dx, dy), (start, end) in zip(SIDES, edges(corners), strict=True):
            if (x + dx, y + dy) not in squares:
                if start in onward:
                    return None
                onward[start] = end
    loop = [min(onward)]
    while onward[loop[-1]] != loop[0]:
        loop.append(onward[loop[-1]])
    return loop if len(loop) == len(onward) else None


def random_loop(random: "Random", side: int) -> list[Point]:
    """Return each point of a clockwise loop, with coordinates from 0 to `side`, by growing its inside."""
    squares = {(random.randrange(side), random.randrange(side))}
    loop: list[Point] = []
    for _ in range(random.randint(1, 2 * side * side)):
        (x, y), (dx, dy) = random.choice(sorted(squares)), random.choice(SIDES)
        grown = squares | {(min(max(x + dx, 0), side - 1), min(max(y + dy, 0), side - 1))}
        if found := outline(grown):
            squares, loop = grown, found
    return loop
