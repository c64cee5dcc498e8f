"""Printing Department: removing a roll never blocks another, so sweep until a sweep removes nothing."""

from sleigh.toolkit import AROUND, Point, grid_rows, points_of

CROWD = 4  # So many neighbours keep a forklift away.


def parse(text: str) -> set[Point]:
    return points_of(grid_rows(text, allowed="@."), "@")


def accessible(rolls: set[Point]) -> set[Point]:
    return {(x, y) for x, y in rolls if sum((x + dx, y + dy) in rolls for dx, dy in AROUND) < CROWD}


def part1(rolls: set[Point]) -> int:
    """Count the rolls that a forklift can reach."""
    return len(accessible(rolls))


def part2(rolls: set[Point]) -> int:
    """Count the rolls that can be removed in the end."""
    left = set(rolls)
    while removed := accessible(left):
        left -= removed
    return len(rolls) - len(left)
