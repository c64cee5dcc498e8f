"""Opening the Turing Lock: the program is short and quick, so it is simply run.

Real programs build a number in register a, a different one if a starts at 1, and then count in b the steps
that the Collatz sequence takes from there to 1. Nothing here leans on that.
"""

from collections.abc import Iterator
from itertools import islice
from typing import TYPE_CHECKING, NamedTuple

from sleigh.toolkit import match_lines

if TYPE_CHECKING:
    from random import Random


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


def states(program: list[Instruction], a: int) -> Iterator[tuple[int, dict[str, int]]]:
    """Yield the place and the registers before each instruction, and once more at the end."""
    registers = {"a": a, "b": 0}
    place = 0
    while 0 <= place < len(program):
        yield place, registers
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
    yield place, registers


def run(program: list[Instruction], a: int, max_steps: int) -> dict[str, int]:
    """Return the registers as they are when the program ends."""
    for place, registers in islice(states(program, a), max(max_steps, 0)):
        if not 0 <= place < len(program):
            return registers
    raise ValueError(f"the program does not end in {max_steps} steps: raise max_steps to look further")


def part1(program: list[Instruction], *, register: str = "b", max_steps: int = 100_000) -> int:
    """Find what the program leaves in the register."""
    return run(program, 0, max_steps)[register]


def part2(program: list[Instruction], *, register: str = "b", max_steps: int = 100_000) -> int:
    """Find it when register a starts at 1."""
    return run(program, 1, max_steps)[register]


def fair_input(text: str) -> bool:
    """Both parts end just after the last line, and neither halves an odd number or outgrows 32 bits."""
    program = parse(text)
    for a in (0, 1):
        for place, registers in islice(states(program, a), 10_000):
            if place == len(program):
                break
            if not 0 <= place < len(program) or max(registers.values()) >= 2**32:
                return False
            if program[place].operation == "hlf" and registers[program[place].register] % 2:
                return False
        else:
            return False
    return True


def random_input(random: "Random", size: int) -> str:
    """Make a program out of single instructions, skips, and loops that halve a until it is odd."""
    while True:
        lines = []
        for _ in range(min(size, 20) + 1):
            change = random.choice(["inc a", "tpl a", "inc b", "tpl b"])
            jump = random.choice(["jio a,", "jie a,", "jmp"])
            skipped = [change] * random.choice([1, 1, 1, 2, 9])
            loop = ["inc a", "jmp +3", "hlf a", "inc b", "jie a, -2"]
            lines += random.choice([["inc a"], ["tpl a"], [f"{jump} +{len(skipped) + 1}", *skipped], loop])
        if fair_input(text := "\n".join(lines)) and part1(parse(text)) + part2(parse(text)):
            return text
