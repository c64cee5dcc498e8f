"""Perfectly Spherical Houses in a Vacuum: a set of the houses on a route counts each of them once.

Santa and his robot never affect one another, so each walks a route of his own, made of every other move.
"""

from typing import TYPE_CHECKING

from sleigh.toolkit import DIRECTIONS, Point, grid_rows, one_line

if TYPE_CHECKING:
    from random import Random


def parse(text: str) -> list[Point]:
    [arrows] = grid_rows(one_line(text), allowed="^>v<")
    return [DIRECTIONS[arrow] for arrow in arrows]


def houses(moves: list[Point]) -> set[Point]:
    x = y = 0
    visited = {(x, y)}
    for dx, dy in moves:
        x, y = x + dx, y + dy
        visited.add((x, y))
    return visited


def part1(moves: list[Point]) -> int:
    """Count the houses that Santa visits."""
    return len(houses(moves))


def part2(moves: list[Point]) -> int:
    """Count the houses that he and the robot visit when they take turns."""
    return len(houses(moves[0::2]) | houses(moves[1::2]))


def fair_input(text: str) -> bool:
    """Santa and the robot have the same number of moves."""
    return len(parse(text)) % 2 == 0


def random_input(random: "Random", size: int) -> str:
    return "".join(random.choices("^>v<", k=2 * size))
