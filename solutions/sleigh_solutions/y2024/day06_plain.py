"""Guard Gallivant: walk the guard step by step, and then once more for each place that could be obstructed.

Only an obstruction on her route can change it. She is in a loop as soon as she turns at a place where she has
turned before, facing the same way. The place alone proves nothing, since she may meet it from another side.
"""

from typing import NamedTuple

from sleigh.toolkit import UP, Point, grid_rows, points_of, turn_right


class Lab(NamedTuple):
    width: int
    height: int
    obstructions: set[Point]
    guard: Point


def parse(text: str) -> Lab:
    rows = grid_rows(text, allowed=".#^")
    guards = points_of(rows, "^")
    if len(guards) != 1:
        raise ValueError(f"expected exactly one '^' in the grid, found {len(guards)}")
    return Lab(len(rows[0]), len(rows), points_of(rows, "#"), guards.pop())


def patrol(lab: Lab) -> list[Point] | None:
    """Return the guard's places in order, or None if she never leaves."""
    width, height, obstructions, (x, y) = lab
    dx, dy = UP
    places, turns = [], set()
    while 0 <= x < width and 0 <= y < height:
        places.append((x, y))
        if (x + dx, y + dy) not in obstructions:
            x, y = x + dx, y + dy
        elif (x, y, dx, dy) in turns:
            return None
        else:
            turns.add((x, y, dx, dy))
            dx, dy = turn_right((dx, dy))
    return places


def visited(lab: Lab) -> set[Point]:
    places = patrol(lab)
    if places is None:
        raise ValueError("the guard never leaves the map")
    return set(places)


def part1(lab: Lab) -> int:
    """Count the places that the guard visits."""
    return len(visited(lab))


def part2(lab: Lab) -> int:
    """Count the places where one more obstruction would trap her in a loop."""
    trials = (lab._replace(obstructions=lab.obstructions | {place}) for place in visited(lab) - {lab.guard})
    return sum(patrol(trial) is None for trial in trials)
