"""Sensor Boost: the program tests the finished computer, so all the work is in `intcode.py`."""

from typing import TYPE_CHECKING

from sleigh_solutions.y2019.intcode import COMPLETE, Machine, Program, read_program
from sleigh_solutions.y2019.making import self_test

if TYPE_CHECKING:
    from random import Random


def parse(text: str) -> Program:
    return read_program(text)


def boost(program: Program, mode: int) -> int:
    outputs = Machine(program).finish(mode)
    if len(outputs) != 1:
        raise ValueError(f"expected the program to output a single value, found {outputs[:20]}")
    return outputs[0]


def part1(program: Program) -> int:
    """Get the keycode, in test mode."""
    return boost(program, mode=1)


def part2(program: Program) -> int:
    """Get the coordinates, in sensor boost mode."""
    return boost(program, mode=2)


def fair_input(text: str) -> bool:
    """The program asks for the mode first, and in either mode prints one number and halts."""
    machine = Machine(parse(text))
    if machine.run() or machine.has_halted:
        return False
    return all(len(machine.copy().finish(mode)) == 1 for mode in (1, 2))


def random_input(random: "Random", size: int) -> str:
    return self_test(random, size, model=COMPLETE)
