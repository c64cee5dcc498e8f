"""Sunny with a Chance of Asteroids: the program tests the computer, so all the work is in `intcode.py`."""

from typing import TYPE_CHECKING

from sleigh_solutions.y2019.intcode import Machine, Program, read_program
from sleigh_solutions.y2019.making import self_test

if TYPE_CHECKING:
    from random import Random


def parse(text: str) -> Program:
    return read_program(text)


def diagnostic_code(program: Program, system: int) -> int:
    outputs = Machine(program, model=5).finish(system)
    if not outputs or any(outputs[:-1]):
        raise ValueError(f"expected a 0 for each test and then a diagnostic code, found {outputs[:20]}")
    return outputs[-1]


def part1(program: Program, *, system: int = 1) -> int:
    """Test the air conditioner."""
    return diagnostic_code(program, system)


def part2(program: Program, *, system: int = 5) -> int:
    """Test the thermal radiator controller."""
    return diagnostic_code(program, system)


def fair_input(text: str) -> bool:
    """The program asks for the system before it prints anything, and prints just one number for system 5."""
    program = parse(text)
    part1(program)
    machine = Machine(program, model=5)
    return not machine.run() and not machine.has_halted and len(machine.finish(5)) == 1


def random_input(random: "Random", size: int) -> str:
    return self_test(random, size, model=5)
