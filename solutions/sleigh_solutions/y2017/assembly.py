"""The assembly language of days 18 and 23."""

import re
from typing import NamedTuple

REGISTER, VALUE = "[a-z]", "(?:[a-z]|-?[0-9]+)"
"""The two kinds of operand."""

PATIENCE = 2_000_000
"""No method can tell whether every program ends, so one that runs this many instructions is refused."""

LARGEST = 2**63
"""A product must be smaller than this, or repeated squaring could fill the memory."""


class Instruction(NamedTuple):
    operation: str
    x: str
    y: str  # This is "0" where the operation has a single operand.


def read_program(text: str, operands: dict[str, list[str]]) -> list[Instruction]:
    """Read a program, given the kinds of operand that each operation takes."""
    program = []
    for number, line in enumerate(text.split("\n"), start=1):
        operation, *words = line.split(" ")
        if operation not in operands:
            raise ValueError(f"line {number}: expected one of {', '.join(operands)}, found {line[:60]!r}")
        if not re.fullmatch(" ".join(operands[operation]), " ".join(words)):
            kinds = ["a register" if kind == REGISTER else "a value" for kind in operands[operation]]
            raise ValueError(f"line {number}: {operation} takes {' and '.join(kinds)}, found {line[:60]!r}")
        program.append(Instruction(operation, words[0], words[1] if len(words) > 1 else "0"))
    return program


def starting_values(program: list[Instruction]) -> dict[str, int]:
    """Return the value of each operand. A number is treated as a register that always holds that number."""
    return {word: 0 if word.isalpha() else int(word) for _, x, y in program for word in (x, y)}


def product(x: int, y: int, pointer: int) -> int:
    """Multiply for the instruction at `pointer`."""
    if abs(x * y) >= LARGEST:
        raise ValueError(f"line {pointer + 1}: the product does not fit in 64 bits")
    return x * y
