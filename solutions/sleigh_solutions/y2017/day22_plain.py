"""Sporifica Virus: keep the nodes in a dictionary, which has no edges, and take one burst at a time."""

from collections.abc import Callable

from sleigh.toolkit import UP, Point, turn_left, turn_right
from sleigh_solutions.y2017.day22 import parse as parse

# For a node in each state, this gives how the carrier turns and what the node becomes.
Virus = dict[str, tuple[Callable[[Point], Point], str]]

ORIGINAL: Virus = {"clean": (turn_left, "infected"), "infected": (turn_right, "clean")}
EVOLVED: Virus = {
    "clean": (turn_left, "weakened"),
    "weakened": (lambda facing: facing, "infected"),
    "infected": (turn_right, "flagged"),
    "flagged": (lambda facing: (-facing[0], -facing[1]), "clean"),
}


def count_infections(infected: set[Point], virus: Virus, bursts: int) -> int:
    nodes = dict.fromkeys(infected, "infected")
    x = y = infections = 0
    facing = UP
    for _ in range(bursts):
        turn, state = virus[nodes.get((x, y), "clean")]
        facing = turn(facing)
        nodes[x, y] = state
        infections += state == "infected"
        x, y = x + facing[0], y + facing[1]
    return infections


def part1(infected: set[Point], *, bursts: int = 10_000) -> int:
    """Count the bursts that infect a node."""
    return count_infections(infected, ORIGINAL, bursts)


def part2(infected: set[Point], *, bursts: int = 10_000_000) -> int:
    """Count them for the evolved virus."""
    return count_infections(infected, EVOLVED, bursts)
