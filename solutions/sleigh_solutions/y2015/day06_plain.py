"""Probably a Fire Hazard: the instructions cover only some tens of millions of lights, so visit each."""

from collections.abc import Callable

from sleigh_solutions.y2015.day06 import SIDE, Instruction
from sleigh_solutions.y2015.day06 import parse as parse


def total_after(instructions: list[Instruction], changes: dict[str, Callable[[int], int]]) -> int:
    """Add up the lights, given what each action does to one of them."""
    grid = [[0] * SIDE for _ in range(SIDE)]
    for action, (rows, columns) in instructions:
        change = changes[action]
        for row in grid[rows]:
            row[columns] = [change(light) for light in row[columns]]
    return sum(map(sum, grid))


def part1(instructions: list[Instruction]) -> int:
    """Count the lights that end up lit."""
    return total_after(
        instructions, {"turn on": lambda _: 1, "turn off": lambda _: 0, "toggle": lambda light: 1 - light}
    )


def part2(instructions: list[Instruction]) -> int:
    """Add up the brightness, when the same words brighten and dim the lights."""
    return total_after(
        instructions,
        {
            "turn on": lambda light: light + 1,
            "turn off": lambda light: max(light - 1, 0),
            "toggle": lambda light: light + 2,
        },
    )
