"""Leonardo's Monorail: run the program one instruction at a time. Part 2 takes tens of millions of them."""

from sleigh_solutions.y2016.assembunny import Program
from sleigh_solutions.y2016.day12 import parse as parse


def run(program: Program, c: int) -> int:
    values = {"a": 0, "b": 0, "c": c, "d": 0}
    instructions = []
    for line in program:
        operation, *operands = line.split()
        instructions.append((operation, operands[0], operands[-1]))
        # A number is treated as a register that always holds that number.
        values |= {operand: int(operand) for operand in operands if not operand.isalpha()}
    at = 0
    while 0 <= at < len(instructions):
        operation, x, y = instructions[at]
        if operation == "inc":
            values[x] += 1
        elif operation == "dec":
            values[x] -= 1
        elif operation == "cpy":
            values[y] = values[x]
        elif values[x] != 0:
            at += values[y] - 1
        at += 1
    return values["a"]


def part1(program: Program) -> int:
    """Find what the program leaves in register a."""
    return run(program, c=0)


def part2(program: Program) -> int:
    """Find it when register c starts at 1."""
    return run(program, c=1)
