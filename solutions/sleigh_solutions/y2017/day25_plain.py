"""The Halting Problem: keep the tape in a dictionary, which has no ends, and take one step at a time."""

from sleigh_solutions.y2017.day25 import Blueprint
from sleigh_solutions.y2017.day25 import parse as parse


def part1(blueprint: Blueprint) -> int:
    """Count the ones on the tape after the blueprint's number of steps."""
    tape: dict[int, int] = {}
    cursor, state = 0, blueprint.start
    for _ in range(blueprint.steps):
        tape[cursor], move, state = blueprint.rules[state][tape.get(cursor, 0)]
        cursor += move
    return sum(tape.values())
