"""Space Police: the hull is a dictionary of the painted panels, so it needs no size and counts itself."""

from typing import TYPE_CHECKING

from sleigh.toolkit import UP, Point, manhattan, turn_left, turn_right
from sleigh_solutions.y2019.intcode import Machine, Program, read_program

if TYPE_CHECKING:
    from random import Random

BLACK, WHITE = 0, 1
MOST_INSTRUCTIONS = 3_000_000  # A real robot needs about 100,000 instructions.


def parse(text: str) -> Program:
    return read_program(text)


def paint(program: Program, first_panel: int) -> dict[Point, int]:
    """Return the colour of each panel that the robot paints."""
    robot = Machine(program, patience=MOST_INSTRUCTIONS)
    hull: dict[Point, int] = {}
    x, y, facing = 0, 0, UP
    camera = first_panel
    while not robot.has_halted:
        outputs = robot.run(camera)
        if robot.has_halted and hull and not outputs:
            break
        if len(outputs) != 2 or not set(outputs) <= {0, 1}:
            raise ValueError(f"expected a colour and a turn from the robot, found {outputs[:20]}")
        hull[x, y], turn = outputs
        facing = turn_right(facing) if turn else turn_left(facing)
        x, y = x + facing[0], y + facing[1]
        camera = hull.get((x, y), BLACK)
    return hull


def part1(program: Program) -> int:
    """Count the panels that are painted at least once."""
    return len(paint(program, BLACK))


def part2(program: Program) -> set[Point]:
    """Draw the registration identifier."""
    return {panel for panel, colour in paint(program, WHITE).items() if colour == WHITE}


def fair_input(text: str, *, part: int = 1) -> bool:
    """The robot looks before it paints, and paints several panels. The identifier is six panels high."""
    program = parse(text)
    if Machine(program).run() or part1(program) < 2:
        return False
    return part == 1 or len({y for _, y in part2(program)}) == 6


def lettering(word: str) -> list[str]:
    """Return the steps of a robot that writes the letters E, F and L in the colour of its first panel."""
    bars = {"E": (0, 2, 5), "F": (0, 2), "L": (5,)}
    strokes = []
    for index, letter in enumerate(word):
        strokes += [(5 * index + 1, y) for y in range(6)]
        strokes += [(5 * index + x, y) for y in bars[letter][::-1] for x in range(2, 4 if y == 2 else 5)]
    steps: list[str] = []
    (x, y), facing, left = (0, 0), UP, list(strokes)
    while left:
        left = [panel for panel in left if panel != (x, y)]
        ways = [turn_left(facing), turn_right(facing)]
        # Of two equally good ways, the one that stays among the letters is taken.
        ranks = [(manhattan((x + dx, y + dy), (left or strokes)[0]), abs(y + dy - 2), -dx) for dx, dy in ways]
        turn = ranks.index(min(ranks))
        steps.append(f"3,{1 if steps else 0},{'4,0' if (x, y) in strokes else '104,0'},104,{turn}")
        facing = ways[turn]
        x, y = x + facing[0], y + facing[1]
    return steps


def random_input(random: "Random", size: int, *, part: int = 1) -> str:
    """Make a robot that flips the colour of each panel and turns at random. For part 2 it writes a word."""
    if part == 1:
        steps = [f"3,0,1008,0,0,0,4,0,104,{random.randint(0, 1)}" for _ in range(size + 2)]
    else:
        steps = lettering("".join(random.choices("EFL", k=min(size, 8))))
    return ",".join([*steps, "99"])
