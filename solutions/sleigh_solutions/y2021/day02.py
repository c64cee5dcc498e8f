"""Dive!: what part 1 calls the depth is what part 2 calls the aim, so one pass steers for both.

Read the plain variant first: it follows the course once for each part.
"""

from itertools import accumulate
from typing import TYPE_CHECKING, NamedTuple

from sleigh.toolkit import match_lines

if TYPE_CHECKING:
    from random import Random


class Submarine(NamedTuple):
    horizontal: int
    aim: int
    depth: int


def parse(text: str) -> Submarine:
    """Follow the course to its end. Nothing in the rules stops it from rising above the surface."""
    horizontal = aim = depth = 0
    for line in match_lines(text, r"(forward|down|up) (\d+)", like="forward 7"):
        command, units = line[1], int(line[2])
        if command == "down":
            aim += units
        elif command == "up":
            aim -= units
        else:
            horizontal += units
            depth += aim * units
    return Submarine(horizontal, aim, depth)


def part1(submarine: Submarine) -> int:
    """Multiply position by depth, where up and down change the depth itself."""
    return submarine.horizontal * submarine.aim


def part2(submarine: Submarine) -> int:
    """Multiply position by depth, where up and down change the aim."""
    return submarine.horizontal * submarine.depth


def fair_input(text: str) -> bool:
    """All three commands occur, each with units from 1 to 9, and the submarine never leaves the water."""
    course = [(command, int(units)) for command, units in map(str.split, text.split("\n"))]
    signs = {"down": 1, "up": -1, "forward": 0}
    return (
        {command for command, _ in course} == signs.keys()
        and all(1 <= units <= 9 for _, units in course)
        and min(accumulate(signs[command] * units for command, units in course)) >= 0
    )


def random_input(random: "Random", size: int) -> str:
    """Make a course that never rises further than it has sunk."""
    while True:
        lines, aim = [], 0
        for command in random.choices(["forward", "down", "up"], k=size + 2):
            units = random.randint(1, 9)
            if command == "up" and units > aim:
                command = "down"
            aim += {"forward": 0, "down": units, "up": -units}[command]
            lines.append(f"{command} {units}")
        if fair_input(text := "\n".join(lines)):
            return text
