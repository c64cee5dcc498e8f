"""Assembunny, the language of days 12, 23 and 25."""

import re
from collections.abc import Callable, Iterator
from functools import cache, partial
from typing import TYPE_CHECKING

from sleigh.toolkit import match_lines

if TYPE_CHECKING:
    from random import Random

Program = tuple[str, ...]
Registers = dict[str, int]

REGISTERS = "abcd"
REGISTER, VALUE = "[a-d]", r"(?:[a-d]|-?\d+)"
OPERANDS = {
    "cpy": f"{VALUE} {REGISTER}",
    "inc": REGISTER,
    "dec": REGISTER,
    "jnz": f"{VALUE} {VALUE}",
    "tgl": VALUE,
    "out": VALUE,
}
TOGGLED = {"inc": "dec", "dec": "inc", "tgl": "inc", "out": "inc", "jnz": "cpy", "cpy": "jnz"}
CHANGE = {"inc": 1, "dec": -1}

# No test can tell whether a program ends. Real ones take a few thousand steps, with numbers below 2**32.
MOST_STEPS = 1_000_000
MOST_BITS = 4096


def read_program(text: str, operations: str) -> Program:
    pattern = "|".join(f"{operation} {OPERANDS[operation]}" for operation in operations.split())
    return tuple(line[0] for line in match_lines(text, pattern, like="cpy 3 b"))


def value(registers: Registers, operand: str) -> int:
    return registers[operand] if operand in registers else int(operand)


# Each shortcut does the work of a loop, or changes nothing and returns False if the loop would not end.


def add(loop: dict[str, str], registers: Registers) -> bool:
    turns = -CHANGE[loop["count"]] * registers[loop["counter"]]
    if turns <= 0:
        return False
    registers[loop["total"]] += CHANGE[loop["change"]] * turns
    registers[loop["counter"]] = 0
    return True


def multiply(loop: dict[str, str], registers: Registers) -> bool:
    turns = -CHANGE[loop["count"]] * value(registers, loop["source"])
    rounds = -CHANGE[loop["outer_count"]] * registers[loop["outer"]]
    if turns <= 0 or rounds <= 0:
        return False
    if (turns * rounds).bit_length() > MOST_BITS:
        raise ValueError(f"the program makes a number of over {MOST_BITS} bits")
    registers[loop["total"]] += CHANGE[loop["change"]] * turns * rounds
    registers[loop["counter"]] = registers[loop["outer"]] = 0
    return True


def divide(loop: dict[str, str], registers: Registers) -> bool:
    dividend, divisor = registers[loop["dividend"]], value(registers, loop["source"])
    if dividend < 0 or divisor <= 0:
        return False
    registers[loop["total"]] += dividend // divisor
    registers[loop["counter"]] = divisor - dividend % divisor
    registers[loop["dividend"]] = 0
    return True


REFILL = rf"cpy (?P<source>{VALUE}) (?P<refilled>{REGISTER}); "
TOTAL = rf"(?P<change>inc|dec) (?P<total>{REGISTER}); "
COUNT = rf"(?P<count>inc|dec) (?P<counter>{REGISTER}); "
ADDITIONS = [rf"{body}jnz (?P=counter) -2; " for body in (TOTAL + COUNT, COUNT + TOTAL)]
OUTER = rf"(?P<outer_count>inc|dec) (?P<outer>{REGISTER}); jnz (?P=outer) -5; "
DIVISION = (
    rf"jnz (?P<dividend>{REGISTER}) 2; jnz 1 6; dec (?P=dividend); "
    rf"dec (?P<counter>{REGISTER}); jnz (?P=counter) -4; inc (?P<total>{REGISTER}); jnz 1 -7; "
)
LOOPS = [
    *((addition, add) for addition in ADDITIONS),
    *((REFILL + addition + OUTER, multiply) for addition in ADDITIONS),
    (REFILL + DIVISION, divide),
]
LONGEST_LOOP = 8


@cache
def shortcut(lines: Program) -> tuple[Callable[[Registers], bool], int] | None:
    """Return the shortcut for the loop with which these lines begin, if any, and the loop's length."""
    for shape, work in LOOPS:
        if found := re.match(shape, "; ".join(lines) + "; "):
            loop = found.groupdict()
            roles = [
                loop[role] for role in ("total", "counter", "outer", "dividend", "source") if role in loop
            ]
            if len(set(roles)) == len(roles) and loop.get("refilled") in (None, loop["counter"]):
                return partial(work, loop), found[0].count(";")
    return None


class Computer:
    """A computer that does a whole loop in one step.

    Assembunny can only count up and down by one, so its programs spend their time in loops that add, multiply
    and divide. The computer knows these loops by their shape, whatever their registers and numbers. It looks
    at the lines as they are on arrival, so toggling them or jumping into a loop does no harm.
    """

    def __init__(self, program: Program, **registers: int) -> None:
        self.program = program
        self.registers = dict.fromkeys(REGISTERS, 0) | registers
        self.at = 0
        self.steps = 0

    def run(self, most_steps: int = MOST_STEPS) -> Iterator[int]:
        """Yield what the program sends, until it halts."""
        registers = self.registers
        while self.at < len(self.program):
            self.steps += 1
            if self.steps > most_steps:
                raise ValueError(f"line {self.at + 1}: the program runs on, and may never finish")
            if loop := shortcut(self.program[self.at : self.at + LONGEST_LOOP]):
                work, length = loop
                if work(registers):
                    self.at += length
                    continue
            jump = 1
            match self.program[self.at].split():  # What toggling has made invalid matches no case.
                case "cpy", x, y if y in registers:
                    registers[y] = value(registers, x)
                case ("inc" | "dec") as operation, x if x in registers:
                    registers[x] += CHANGE[operation]
                case "jnz", x, y if value(registers, x):
                    jump = value(registers, y)
                case "tgl", x:
                    self.toggle(self.at + value(registers, x))
                case "out", x:
                    yield value(registers, x)
            if self.at + jump < 0:
                raise ValueError(f"line {self.at + 1}: the program jumps to before its first line")
            self.at += jump

    def toggle(self, at: int) -> None:
        if 0 <= at < len(self.program):
            operation, operands = self.program[at].split(maxsplit=1)
            self.program = (*self.program[:at], f"{TOGGLED[operation]} {operands}", *self.program[at + 1 :])


def final_a(program: Program, **registers: int) -> int:
    """Run a program that sends nothing, and return what it leaves in register a."""
    computer = Computer(program, **registers)
    list(computer.run())
    return computer.registers["a"]


def random_lines(random: "Random", size: int) -> list[str]:
    """Make a program that halts, out of single instructions, skips and loops that add."""
    lines = []
    for _ in range(size):
        x, y = random.sample(REGISTERS, 2)
        number = random.randint(1, 12)
        skip = [f"jnz {random.choice([x, 1])} 2", f"inc {y}"]
        loop = [f"cpy {number} {x}", f"inc {y}", f"dec {x}", f"jnz {x} -2"]
        lines += random.choice([[f"cpy {number} {x}"], [f"cpy {x} {y}"], [f"dec {x}"], skip, loop])
    return lines
