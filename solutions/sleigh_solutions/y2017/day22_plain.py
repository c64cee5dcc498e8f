"""Sporifica Virus: keep the nodes in a dictionary, which has no edges, and take one burst at a time."""

from sleigh.toolkit import UP, Point, turn_left, turn_right
from sleigh_solutions.y2017.day22 import parse as parse

ORIGINAL = {"clean": "infected", "infected": "clean"}
EVOLVED = {"clean": "weakened", "weakened": "infected", "infected": "flagged", "flagged": "clean"}


def count_infections(infected: set[Point], becomes: dict[str, str], bursts: int) -> int:
    nodes = dict.fromkeys(infected, "infected")
    x = y = infections = 0
    facing = UP
    for _ in range(bursts):
        state = nodes.get((x, y), "clean")
        if state == "clean":
            facing = turn_left(facing)
        elif state == "infected":
            facing = turn_right(facing)
        elif state == "flagged":
            facing = -facing[0], -facing[1]
        nodes[x, y] = becomes[state]
        infections += becomes[state] == "infected"
        x, y = x + facing[0], y + facing[1]
    return infections


def part1(infected: set[Point], *, bursts: int = 10_000) -> int:
    """Count the bursts that infect a node."""
    return count_infections(infected, ORIGINAL, bursts)


def part2(infected: set[Point], *, bursts: int = 10_000_000) -> int:
    """Count them for the evolved virus."""
    return count_infections(infected, EVOLVED, bursts)
