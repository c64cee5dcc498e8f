"""Safe Cracking: run the program a step at a time, but do its two nested loops as one multiplication."""

from sleigh_solutions.y2016.assembunny import Program, Registers, value
from sleigh_solutions.y2016.day23 import parse as parse

Code = list[tuple[str, ...]]  # Each instruction is its name and its arguments.


def toggled(name: str, *arguments: str) -> tuple[str, ...]:
    if len(arguments) == 1:
        return ("dec" if name == "inc" else "inc", *arguments)
    return ("cpy" if name == "jnz" else "jnz", *arguments)


def step(code: Code, at: int, registers: Registers) -> int:
    """Run one instruction, and return the place of the next. An invalid one matches no case."""
    match code[at]:
        case "cpy", x, y if y in registers:
            registers[y] = value(registers, x)
        case "inc", x if x in registers:
            registers[x] += 1
        case "dec", x if x in registers:
            registers[x] -= 1
        case "jnz", x, y if value(registers, x) != 0:
            return at + value(registers, y)
        case "tgl", x if 0 <= (target := at + value(registers, x)) < len(code):
            code[target] = toggled(*code[target])
    return at + 1


def multiply(code: Code, at: int, registers: Registers) -> bool:
    """If the six lines that multiply start here, do their work. Tell whether they do."""
    match code[at : at + 6]:
        case [("cpy", factor, inner), ("inc", total), _, _, ("dec", outer), _]:
            loops = [("dec", inner), ("jnz", inner, "-2"), ("dec", outer), ("jnz", outer, "-5")]
            are_apart = len({factor, inner, total, outer}) == 4 and {inner, total, outer} <= registers.keys()
            if code[at + 2 : at + 6] == loops and are_apart:
                registers[total] += value(registers, factor) * registers[outer]
                registers[inner] = registers[outer] = 0
                return True
    return False


def load(program: Program, a: int) -> tuple[Code, Registers]:
    return [tuple(line.split()) for line in program], {"a": a, "b": 0, "c": 0, "d": 0}


def part1(program: Program, *, eggs: int = 7) -> int:
    """Find what the program leaves in register a, which starts as the number of eggs."""
    code, registers = load(program, a=eggs)
    at = 0
    while 0 <= at < len(code):
        at = step(code, at, registers)
    return registers["a"]


def part2(program: Program, *, eggs: int = 12) -> int:
    """Find it for more eggs."""
    code, registers = load(program, a=eggs)
    at = 0
    while 0 <= at < len(code):
        at = at + 6 if multiply(code, at, registers) else step(code, at, registers)
    return registers["a"]
