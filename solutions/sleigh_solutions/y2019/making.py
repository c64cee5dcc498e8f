"""What the year's `random_input` functions share."""

from typing import TYPE_CHECKING

from sleigh.toolkit import SIDES, Point
from sleigh_solutions.y2019 import intcode

if TYPE_CHECKING:
    from random import Random


def carve_maze(random: "Random", rooms: set[Point]) -> set[Point]:
    """Return the open tiles of a maze without loops that joins `rooms`, which lie two tiles apart."""
    trail = [min(rooms)]
    tiles = set(trail)
    while trail:
        x, y = trail[-1]
        if ways := [(dx, dy) for dx, dy in SIDES if (x + 2 * dx, y + 2 * dy) in rooms - tiles]:
            dx, dy = random.choice(ways)
            trail.append((x + 2 * dx, y + 2 * dy))
            tiles |= {(x + dx, y + dy), trail[-1]}
        else:
            trail.pop()
    return tiles


def self_test(random: "Random", steps: int, model: int) -> str:
    """Make a program that reads a number, works on it in place with any instructions, and prints it.

    The number is kept at address 0, whose instruction has run by then.
    """
    is_complete = model == intcode.COMPLETE
    base = random.randint(1, 9) if is_complete else 0
    places = [(intcode.POSITION, 0), (intcode.RELATIVE, -base)] if is_complete else [(intcode.POSITION, 0)]

    def instruction(opcode: int, *parameters: tuple[int, int]) -> list[int]:
        modes = sum(mode * 10**digit for digit, (mode, _) in enumerate(parameters, start=2))
        return [opcode + modes, *(value for _, value in parameters)]

    def place() -> tuple[int, int]:
        return random.choice(places)

    program = instruction(intcode.ADJUST_BASE, (intcode.IMMEDIATE, base)) if is_complete else []
    program += instruction(intcode.INPUT, place())
    for _ in range(steps):
        operands = random.sample([place(), (intcode.IMMEDIATE, random.randint(-5, 9))], 2)
        opcode = random.choice([intcode.ADD, intcode.MULTIPLY, intcode.LESS_THAN, intcode.EQUALS])
        step = instruction(opcode, *operands, place())
        if random.random() < 0.4:
            jump = random.choice([intcode.JUMP_IF_TRUE, intcode.JUMP_IF_FALSE])
            beyond = len(program) + 3 + len(step)
            program += instruction(jump, random.choice(operands), (intcode.IMMEDIATE, beyond))
        program += step
    return ",".join(map(str, [*program, *instruction(intcode.OUTPUT, place()), intcode.HALT]))
