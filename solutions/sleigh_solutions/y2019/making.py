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

    The number is kept at address 0, whose instruction has run by then, or on the complete computer perhaps
    beyond the program. A jump may take its target from address 1.
    """
    is_complete = model == intcode.COMPLETE
    home = random.choice([0, 100 + 20 * steps]) if is_complete else 0
    places = [(intcode.POSITION, home)]

    def instruction(opcode: int, *parameters: tuple[int, int]) -> list[int]:
        modes = sum(mode * 10**digit for digit, (mode, _) in enumerate(parameters, start=2))
        return [opcode + modes, *(value for _, value in parameters)]

    def place() -> tuple[int, int]:
        return random.choice(places)

    program = []
    if is_complete:
        # The base is moved twice by the same amount, which the first instruction leaves at address 1.
        shift = random.randint(1, 9)
        again = [(intcode.IMMEDIATE, shift), (intcode.POSITION, 1), (intcode.RELATIVE, 1 - shift)]
        for parameter in (again[0], random.choice(again)):
            program += instruction(intcode.ADJUST_BASE, parameter)
        places.append((intcode.RELATIVE, home - 2 * shift))
    program += instruction(intcode.INPUT, place())
    for _ in range(steps):
        opcode = random.choice([intcode.ADD, intcode.MULTIPLY, intcode.LESS_THAN, intcode.EQUALS])
        is_large = is_complete and opcode == intcode.ADD and random.random() < 0.3
        operands = random.sample(
            [place(), (intcode.IMMEDIATE, 2**32 if is_large else random.randint(-5, 12))], 2
        )
        step = instruction(opcode, *operands, place())
        if random.random() < 0.4:
            jump = random.choice([intcode.JUMP_IF_TRUE, intcode.JUMP_IF_FALSE])
            target = intcode.IMMEDIATE, len(program) + 3 + len(step)
            if random.random() < 0.3:  # The sum also allows for this instruction's own length.
                program += instruction(intcode.ADD, target, (intcode.IMMEDIATE, 4), (intcode.POSITION, 1))
                target = intcode.POSITION, 1
            program += instruction(jump, random.choice(operands), target)
        program += step
    return ",".join(map(str, [*program, *instruction(intcode.OUTPUT, place()), intcode.HALT]))
