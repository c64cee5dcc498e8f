"""Clock Signal: a signal is sure to go on for ever once the computer is back in a state that it has been in.

Real programs add a constant to register a, and send the sum's binary digits over and over. Nothing here leans
on that. Each start is tried on the computer in `assembunny.py`, which takes a shortcut through the loop that
halves, and most starts fail within two ticks.
"""

from itertools import cycle
from typing import TYPE_CHECKING

from sleigh_solutions.y2016.assembunny import MOST_STEPS, Computer, Program, read_program

if TYPE_CHECKING:
    from random import Random


def parse(text: str) -> Program:
    program = read_program(text, "cpy inc dec jnz tgl out")
    if "out" not in text:
        raise ValueError("expected an `out` instruction, to send the signal")
    return program


def is_clock(computer: Computer, most_steps: int) -> bool:
    seen = set()
    for sent, wanted in zip(computer.run(most_steps), cycle((0, 1))):
        if sent != wanted:
            return False
        state = (wanted, computer.at, computer.program, *computer.registers.values())
        if state in seen:
            return True
        seen.add(state)
    return False


def part1(program: Program) -> int:
    """Find the lowest positive start for register a that sends 0, 1, 0, 1 and so on for ever."""
    steps_left = MOST_STEPS  # All the tries share these, since there may be no such start.
    start = 1
    while True:
        computer = Computer(program, a=start)
        if is_clock(computer, steps_left):
            return start
        steps_left -= computer.steps
        start += 1


def fair_input(text: str) -> bool:
    """Nothing is toggled, one line sends a register, and the last line jumps back so that none halts."""
    program = parse(text)
    sends = [line for line in program if line.startswith("out")]
    return (
        "tgl" not in text and len(sends) == 1 and sends[0][-1].isalpha() and program[-1].startswith("jnz 1 -")
    )


def random_input(random: "Random", size: int) -> str:
    """Make a program that sends b and d in turn. It takes a small number from a to make b."""
    lines = [f"cpy {random.randint(1, 9 * size)} c", "dec a", "dec c", "jnz c -2", "cpy a b", "cpy 1 d"]
    return "\n".join([*lines, "out b", "cpy b c", "cpy d b", "cpy c d", "jnz 1 -4"])
