"""Probably a Fire Hazard: a rectangle of lights is a slice of an array, which numpy changes in one go.

A slice is a view and not a copy, so a change to it is a change to the whole grid.
"""

from typing import TYPE_CHECKING

import numpy as np

from sleigh.toolkit import ints, match_lines

if TYPE_CHECKING:
    from random import Random

SIDE = 1000
CORNER = r"(\d{1,3}),(\d{1,3})"

Instruction = tuple[str, tuple[slice, slice]]


def between(one: int, other: int) -> slice:
    return slice(min(one, other), max(one, other) + 1)


def parse(text: str) -> list[Instruction]:
    pattern = rf"(turn on|turn off|toggle) {CORNER} through {CORNER}"
    instructions = []
    for line in match_lines(text, pattern, like="toggle 4,20 through 999,31"):
        x1, y1, x2, y2 = map(int, line.groups()[1:])
        instructions.append((line[1], (between(y1, y2), between(x1, x2))))
    return instructions


def part1(instructions: list[Instruction]) -> int:
    """Count the lights that end up lit."""
    lit = np.zeros((SIDE, SIDE), dtype=bool)
    for action, rectangle in instructions:
        if action == "toggle":
            lit[rectangle] = ~lit[rectangle]
        else:
            lit[rectangle] = action == "turn on"
    return int(np.count_nonzero(lit))


def part2(instructions: list[Instruction]) -> int:
    """Add up the brightness, when the same words brighten and dim the lights."""
    brightest = 2 * len(instructions)
    brightness = np.zeros((SIDE, SIDE), dtype=np.min_scalar_type(brightest))  # A narrow type is quicker.
    for action, rectangle in instructions:
        lights = brightness[rectangle]
        if action == "turn off":
            lights -= lights > 0
        else:
            lights += 2 if action == "toggle" else 1
    return int(brightness.sum(dtype=np.int64))


def fair_input(text: str) -> bool:
    """Each rectangle gives its top left corner first."""
    return all(x1 <= x2 and y1 <= y2 for x1, y1, x2, y2 in map(ints, text.split("\n")))


def random_input(random: "Random", size: int) -> str:
    """Make small rectangles that overlap, at the grid's edges or where the numbers gain a digit."""
    left, top = random.choices([0, 0, 8, 98, SIDE - 4], k=2)
    lines = []
    for _ in range(size + 1):
        x1, x2 = sorted(random.choices(range(left, left + 4), k=2))
        y1, y2 = sorted(random.choices(range(top, top + 4), k=2))
        lines.append(f"{random.choice(['turn on', 'turn off', 'toggle'])} {x1},{y1} through {x2},{y2}")
    return "\n".join(lines)
