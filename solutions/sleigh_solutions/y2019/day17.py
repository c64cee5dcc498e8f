"""Set and Forget: go straight over every crossing, and then search for three functions that spell the route.

Whatever is left of the route must begin with a function: one that is known, or a new one made from its first
few moves. That leaves so little choice that a plain backtracking search is quick. Real routes split between
legs such as `R,8`. If that fails, the search is run again on single steps, so that it may cut anywhere.

The statement does not promise that the route straight over the crossings covers the scaffold and fits in the
robot's memory. Both are checked.
"""

from collections.abc import Iterator
from itertools import groupby

from sleigh.toolkit import DIRECTIONS, SIDES, Point, grid_rows, points_of, turn_left, turn_right
from sleigh_solutions.y2019.intcode import Machine, Program, read_program, reported_number, text_of

Moves = list[str]  # Each is made of L and R for turns, and F for a step forward.
ROBOT = "^>v<"
NAMES = "ABC"
LONGEST_LINE = 20
MOST_CALLS = (LONGEST_LINE + 1) // 2
WAKE_UP = 2


def parse(text: str) -> Program:
    return read_program(text)


def view_in(outputs: list[int]) -> list[str]:
    """Return the rows of the camera's picture, which ends at a blank line."""
    picture = text_of(outputs).partition("\n\n")[0].strip("\n")
    try:
        return grid_rows(picture, f"#.{ROBOT}")
    except ValueError as error:
        raise ValueError(f"in the camera's picture, {error}") from None


def route(view: list[str]) -> Moves:
    """Return the legs of the route that turns only where it must."""
    scaffold, robots = points_of(view, f"#{ROBOT}"), points_of(view, ROBOT)
    if len(robots) != 1:
        raise ValueError(f"expected one robot in the camera's picture, found {len(robots)}")
    [(x, y)] = robots
    facing = DIRECTIONS[view[y][x]]
    unvisited = scaffold - robots
    legs: Moves = []
    while unvisited and len(legs) <= len(scaffold):  # A longer route is going round in circles.
        turns = {"L": turn_left(facing), "R": turn_right(facing)}
        if not legs:
            turns = {"": facing, **turns, "RR": turn_right(turns["R"])}
        leg = next((turn for turn, (dx, dy) in turns.items() if (x + dx, y + dy) in scaffold), None)
        if leg is None:
            break
        dx, dy = facing = turns[leg]
        while (x + dx, y + dy) in scaffold:
            x, y, leg = x + dx, y + dy, leg + "F"
            unvisited.discard((x, y))
        legs.append(leg)
    if unvisited or not legs:
        raise ValueError("expected the scaffold to be one path that starts at the robot")
    return legs


def spell(moves: Moves) -> str:
    """Write moves as the robot reads them, so that RFFFL becomes R,3,L."""
    words: list[str] = []
    for letter, run in groupby("".join(moves)):
        count = len(list(run))
        words += [str(count)] if letter == "F" else [letter] * count
    return ",".join(words)


def compressions(moves: Moves, calls: str, functions: list[Moves]) -> Iterator[list[str]]:
    """Yield the main routine and functions for each way to go on from `calls` and make these `moves`."""
    if not moves:
        yield [",".join(calls), *map(spell, functions)]
    elif len(calls) < MOST_CALLS:
        for name, function in zip(NAMES, functions, strict=False):
            if moves[: len(function)] == function:
                yield from compressions(moves[len(function) :], calls + name, functions)
        if len(functions) < len(NAMES):
            for cut in range(1, len(moves) + 1):
                if len(spell(moves[:cut])) > LONGEST_LINE:
                    break
                yield from compressions(moves[cut:], calls + NAMES[len(functions)], [*functions, moves[:cut]])


def movement_rules(legs: Moves) -> list[str]:
    for moves in (legs, list("".join(legs))):
        for lines in compressions(moves, "", []):
            return lines + ["L"] * (1 + len(NAMES) - len(lines))  # Even an unused function needs a body.
    raise ValueError("the route does not fit in the robot's memory")


def intersections(view: list[str]) -> list[Point]:
    scaffold = points_of(view, f"#{ROBOT}")
    return [(x, y) for x, y in scaffold if all((x + dx, y + dy) in scaffold for dx, dy in SIDES)]


def part1(program: Program) -> int:
    """Add up the alignment parameters of the intersections."""
    return sum(x * y for x, y in intersections(view_in(Machine(program).finish())))


def part2(program: Program) -> int:
    """Send the robot over all of the scaffold, and find how much dust it collects."""
    robot = Machine([WAKE_UP, *program[1:]])
    rules = movement_rules(route(view_in(robot.run())))
    return reported_number(robot.type(*rules, "n"))


def fair_input(text: str) -> bool:
    """The path crosses itself and starts with a turn, and a robot that stays put collects less dust."""
    program = parse(text)
    view = view_in(Machine(program).finish())
    idler = Machine([WAKE_UP, *program[1:]])
    return (
        view_in(idler.run()) == view
        and bool(intersections(view))
        and route(view)[0].startswith(("LF", "RF"))
        and reported_number(idler.type("A", "L", "L", "L", "n")) < part2(program)
    )
