"""Points on a plane, as pairs of x and y. As in a text, y grows downwards."""

from __future__ import annotations

from collections.abc import Sequence

Point = tuple[int, int]

UP, RIGHT, DOWN, LEFT = SIDES = (0, -1), (1, 0), (0, 1), (-1, 0)
AROUND = (*SIDES, (-1, -1), (1, -1), (1, 1), (-1, 1))
DIRECTIONS = {name: side for names in ("^>v<", "URDL", "NESW") for name, side in zip(names, SIDES)}


def turn_right(direction: Point) -> Point:
    """Return the direction that is a quarter turn clockwise.

    >>> turn_right(UP) == RIGHT
    True
    """
    x, y = direction
    return -y, x


def turn_left(direction: Point) -> Point:
    """Return the direction that is a quarter turn anticlockwise.

    >>> turn_left(UP) == LEFT
    True
    """
    x, y = direction
    return y, -x


def manhattan(one: Sequence[int], other: Sequence[int]) -> int:
    """Return the distance along the axes, in any number of dimensions.

    >>> manhattan((1, 5), (4, 1))
    7
    """
    return sum(abs(a - b) for a, b in zip(one, other))


def points_of(rows: Sequence[str], marks: str) -> set[Point]:
    """Return the points at which a grid has one of `marks`.

    >>> sorted(points_of(["#.", ".#"], "#"))
    [(0, 0), (1, 1)]
    """
    return {(x, y) for y, row in enumerate(rows) for x, cell in enumerate(row) if cell in marks}
