"""1202 Program Alarm, with a computer of its own: it is small enough to run for every noun and verb."""

from contextlib import suppress
from itertools import product

from sleigh.toolkit import int_list, one_line

ADD, MULTIPLY, HALT = 1, 2, 99


def parse(text: str) -> list[int]:
    program = int_list(one_line(text.replace(",\n", ",")), ",")  # The statement breaks a program into lines.
    if len(program) < 3:
        raise ValueError("line 1: the program is too short to hold a noun and a verb")
    return program


def output(program: list[int], noun: int, verb: int) -> int:
    """Run a copy of the program with addresses 1 and 2 replaced, and return what is left at address 0."""
    memory = program.copy()
    memory[1], memory[2] = noun, verb
    for pointer in range(0, len(memory), 4):
        opcode = memory[pointer]
        if opcode == HALT:
            return memory[0]
        addresses = memory[pointer + 1 : pointer + 4]
        if len(addresses) < 3 or not all(0 <= address < len(memory) for address in addresses):
            raise ValueError(f"address {pointer}: the program reaches beyond memory")
        first, second, destination = addresses
        if opcode == ADD:
            memory[destination] = memory[first] + memory[second]
        elif opcode == MULTIPLY:
            memory[destination] = memory[first] * memory[second]
        else:
            raise ValueError(f"address {pointer}: {opcode} is not an opcode")
    raise ValueError("the program ends without halting")


def part1(program: list[int], *, noun: int = 12, verb: int = 2) -> int:
    """Run the program in the state of the alarm."""
    return output(program, noun, verb)


def part2(program: list[int], *, target: int = 19690720) -> int:
    """Find the noun and verb that give `target`."""
    for noun, verb in product(range(100), repeat=2):
        with suppress(ValueError):  # A wrong pair may crash the program.
            if output(program, noun, verb) == target:
                return 100 * noun + verb
    raise ValueError(f"no noun and verb give {target}")
