"""Opening the Turing Lock: the program is short and quick, so it is simply run.

Real programs build a number in register a, a different one if a starts at 1, and then count in b the steps
that the Collatz sequence takes from there to 1. Only `fair_input` leans on that.
"""

import re
from typing import TYPE_CHECKING, NamedTuple

from sleigh.toolkit import match_lines

if TYPE_CHECKING:
    from random import Random

COLLATZ = ["jio a, +8", "inc b", "jie a, +4", "tpl a", "inc a", "jmp +2", "hlf a", "jmp -7"]


class Instruction(NamedTuple):
    operation: str
    register: str
    offset: int


def parse(text: str) -> list[Instruction]:
    pattern = r"(hlf|tpl|inc) [ab]|(jmp|ji[eo] [ab],) [-+]\d+"
    program = []
    for line in match_lines(text, pattern, like="jie b, -3"):
        operation, *operands = line[0].replace(",", "").split()
        register = "" if operation == "jmp" else operands.pop(0)
        program.append(Instruction(operation, register, int(operands[0]) if operands else 0))
    return program


def run(program: list[Instruction], a: int, max_steps: int) -> dict[str, int]:
    """Return the registers as they are when the program ends."""
    registers = {"a": a, "b": 0}
    place = 0
    for _ in range(max_steps):
        if not 0 <= place < len(program):
            return registers
        operation, register, offset = program[place]
        jumps = False
        match operation:
            case "hlf":
                registers[register] //= 2
            case "tpl":
                registers[register] *= 3
            case "inc":
                registers[register] += 1
            case "jmp":
                jumps = True
            case "jie":
                jumps = registers[register] % 2 == 0
            case "jio":
                jumps = registers[register] == 1
        place += offset if jumps else 1
    raise ValueError(f"the program does not end in {max_steps} steps: raise max_steps to look further")


def part1(program: list[Instruction], *, register: str = "b", max_steps: int = 100_000) -> int:
    """Find what the program leaves in the register."""
    return run(program, 0, max_steps)[register]


def part2(program: list[Instruction], *, register: str = "b", max_steps: int = 100_000) -> int:
    """Find it when register a starts at 1."""
    return run(program, 1, max_steps)[register]


def assemble(from_zero: list[str], from_one: list[str]) -> str:
    """Return the program that builds its number in one of these two ways, and then counts the steps."""
    lines = [f"jio a, +{len(from_zero) + 2}", *from_zero, f"jmp +{len(from_one) + 1}", *from_one, *COLLATZ]
    return "\n".join(lines)


def fair_input(text: str) -> bool:
    """The program has the shape of the real ones."""
    builders = re.findall(r"(?:(?:inc|tpl) a\n)+", text)
    return len(builders) > 2 and text == assemble(builders[0].splitlines(), builders[1].splitlines())


def random_input(random: "Random", size: int) -> str:
    from_zero, from_one = (random.choices(("inc a", "tpl a"), k=min(size, 20)) for _ in range(2))
    return assemble(["inc a", *from_zero], from_one)
