"""Leonardo's Monorail: the program finds a Fibonacci number by adding one at a time, so add in one step.

The computer in `assembunny.py` runs any program, and takes a shortcut through each loop that adds or
multiplies. That turns tens of millions of steps into a few hundred.
"""

from typing import TYPE_CHECKING

from sleigh_solutions.y2016.assembunny import REGISTERS, Program, final_a, random_lines, read_program

if TYPE_CHECKING:
    from random import Random


def parse(text: str) -> Program:
    return read_program(text, "cpy inc dec jnz")


def part1(program: Program) -> int:
    """Find what the program leaves in register a."""
    return final_a(program)


def part2(program: Program) -> int:
    """Find it when register c starts at 1."""
    return final_a(program, c=1)


def fair_input(text: str) -> bool:
    """Each jump is by a number, and lands on a line or just after the last. Nothing negative is copied."""
    program = parse(text)
    jumps = [(at, line.split()[2]) for at, line in enumerate(program) if line.startswith("jnz")]
    land = all(offset not in REGISTERS and 0 <= at + int(offset) <= len(program) for at, offset in jumps)
    return land and "cpy -" not in text


def random_input(random: "Random", size: int) -> str:
    """Make a program that ends by adding a register to a, so that more of its work shows in the answer."""
    source = random.choice("bcd")
    ending = [f"jnz {source} 2", "jnz 1 4", "inc a", f"dec {source}", f"jnz {source} -2"]
    lines = random_lines(random, size)
    probe = (*lines, f"cpy {source} a")
    can_be_negative = min(final_a(probe), final_a(probe, c=1)) < 0  # The ending would then never reach 0.
    return "\n".join(lines if can_be_negative else lines + ending)
