"""Rain Risk: the ship's heading is a waypoint one unit away, so both parts are the same voyage.

They differ in where the waypoint starts, and in whether the compass actions move the ship or the waypoint.
A quarter turn swaps the two coordinates and negates one, so no trigonometry is needed. That takes every
angle to be a multiple of 90 degrees, which the statement does not promise, so it is checked.
"""

from typing import TYPE_CHECKING

from sleigh.toolkit import DIRECTIONS, RIGHT, Point, manhattan, match_lines, turn_left, turn_right

if TYPE_CHECKING:
    from random import Random

Instructions = list[tuple[str, int]]

HARBOUR = (0, 0)
TURNS = {"L": turn_left, "R": turn_right}


def parse(text: str) -> Instructions:
    instructions = [(line[1], int(line[2])) for line in match_lines(text, r"([NESWLRF])(\d+)", like="F25")]
    for number, (action, value) in enumerate(instructions, start=1):
        if action in TURNS and value % 90:
            raise ValueError(f"line {number}: expected a multiple of 90 degrees, found {value}")
    return instructions


def moved(point: Point, step: Point, times: int) -> Point:
    return point[0] + step[0] * times, point[1] + step[1] * times


def distance_sailed(instructions: Instructions, waypoint: Point, *, compass_moves_ship: bool) -> int:
    ship = HARBOUR
    for action, value in instructions:
        if action in TURNS:
            for _ in range((value % 360) // 90):
                waypoint = TURNS[action](waypoint)
        elif action == "F":
            ship = moved(ship, waypoint, value)
        elif compass_moves_ship:
            ship = moved(ship, DIRECTIONS[action], value)
        else:
            waypoint = moved(waypoint, DIRECTIONS[action], value)
    return manhattan(HARBOUR, ship)


def part1(instructions: Instructions) -> int:
    """Find how far the ship gets when the instructions steer it directly."""
    return distance_sailed(instructions, RIGHT, compass_moves_ship=True)


def part2(instructions: Instructions) -> int:
    """Find how far it gets when they move a waypoint, which starts 10 east and 1 north."""
    return distance_sailed(instructions, (10, -1), compass_moves_ship=False)


def fair_input(text: str) -> bool:
    """Every instruction does something, and no turn is a full circle or more."""
    return all(value > 0 and (action not in TURNS or value < 360) for action, value in parse(text))


def random_input(random: "Random", size: int) -> str:
    """Make instructions that end with a move forward, so that those before it have an effect."""
    values = {"L": [90, 180, 270], "R": [90, 180, 270], "F": [1, 2, 3, 12, 100]}
    lines = []
    for action in [*random.choices("NESWLLRRFF", k=size + 1), "F"]:
        value = random.choice(values.get(action, [1, 2, 3, 5]))
        lines.append(f"{action}{value}")
    return "\n".join(lines)
