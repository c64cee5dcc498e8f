"""Safe Cracking: the program finds the factorial of the eggs by counting, so multiply in one step.

The computer in `assembunny.py` runs any program, and takes a shortcut through each loop that adds or
multiplies. It looks for a loop afresh on each arrival, since `tgl` makes some loops and breaks others.
"""

from contextlib import suppress
from typing import TYPE_CHECKING

from sleigh_solutions.y2016.assembunny import Computer, Program, final_a, random_lines, read_program

if TYPE_CHECKING:
    from random import Random


def parse(text: str) -> Program:
    return read_program(text, "cpy inc dec jnz tgl")


def part1(program: Program, *, eggs: int = 7) -> int:
    """Find what the program leaves in register a, which starts as the number of eggs."""
    return final_a(program, a=eggs)


def part2(program: Program, *, eggs: int = 12) -> int:
    """Find it for more eggs."""
    return final_a(program, a=eggs)


def fair_input(text: str) -> bool:
    """Each toggle takes its distance from a register."""
    return all(line[-1].isalpha() for line in parse(text) if line.startswith("tgl"))


def random_input(random: "Random", size: int) -> str:
    """Make a program that toggles a later line, or one past the end, and that soon halts in both parts."""
    while True:
        last = random.choice(["inc a", "dec a", "cpy 3 a", "jnz 1 a", "jnz b a", "jnz 1 2"])
        lines = [*random_lines(random, min(size, 30) - 1), last]
        program = (f"cpy {random.randint(1, len(lines) + 1)} c", "tgl c", *lines)
        with suppress(ValueError):
            for eggs in (7, 12):
                list(Computer(program, a=eggs).run(most_steps=1000))
            return "\n".join(program)
