"""Arithmetic Logic Unit: MONAD uses z as a stack in base 26, and ties the digits together in pairs.

Every real program is one block of 18 instructions, repeated for each digit with three numbers changed:

    top = z % 26
    z //= divisor
    if digit != top + check:
        z = z * 26 + digit + offset

With a divisor of 1 the check is above 9, so the block always pushes. With 26 it pops, and pushes again
unless the digit matches. The two kinds nest like brackets, so z ends at 0 only if every pop matches. That
fixes the difference between the two digits of each pair, and the pairs can be chosen independently.

All this is checked, and any other program is refused. The number of blocks need not be fourteen.
"""

from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from random import Random

BASE = 26
REAL_DIGITS = 14
BLOCK = (
    "inp w; mul x 0; add x z; mod x 26; div z N; add x N; eql x w; eql x 0; mul y 0; "
    "add y 25; mul y x; add y 1; mul z y; mul y 0; add y w; add y N; mul y x; add z y"
)
DIVISOR_AT, CHECK_AT, OFFSET_AT = 4, 5, 15  # Where each N is in the block.


class Tie(NamedTuple):
    """The digit at place `later` must be the one at `earlier` plus `difference`."""

    earlier: int
    later: int
    difference: int


def read_blocks(text: str) -> list[tuple[int, list[int]]]:
    """Return the number of each block's first line, with its divisor, check and offset."""
    instructions = BLOCK.split("; ")
    lines = text.split("\n")
    blocks: list[tuple[int, list[int]]] = []
    for number, line in enumerate(lines, start=1):
        expected = instructions[(number - 1) % len(instructions)]
        if expected == "inp w":
            blocks.append((number, []))
        operation, _, operand = line.rpartition(" ")
        if expected == f"{operation} N" and operand.isascii() and operand.removeprefix("-").isdigit():
            blocks[-1][1].append(int(operand))
        elif line != expected or operand == "N":
            raise ValueError(f"line {number}: expected MONAD's {expected!r}, found {line[:60]!r}")
    if len(lines) % len(instructions):
        raise ValueError(f"line {len(lines)}: the program ends in the middle of a digit's block")
    return blocks


def parse(text: str) -> list[Tie]:
    ties = []
    stack = []
    for place, (line, (divisor, check, offset)) in enumerate(read_blocks(text)):
        if not 0 <= offset < BASE - 9:
            raise ValueError(f"line {line + OFFSET_AT}: expected an offset from 0 to 16, to fit base {BASE}")
        if divisor == 1:
            if check <= 9:
                raise ValueError(f"line {line + CHECK_AT}: expected a check above 9 in a block that pushes")
            stack.append((place, offset))
        elif divisor != BASE:
            raise ValueError(f"line {line + DIVISOR_AT}: expected a divisor of 1 or {BASE}, found {divisor}")
        elif not stack:
            raise ValueError(f"line {line + DIVISOR_AT}: expected an earlier push for this block to pop")
        else:
            earlier, pushed = stack.pop()
            if abs(pushed + check) > 8:
                raise ValueError(f"line {line + CHECK_AT}: no digit passes this check, so no number is valid")
            ties.append(Tie(earlier, place, pushed + check))
    if stack:
        raise ValueError("more blocks push than pop, so no number is valid")
    return ties


def model_number(ties: list[Tie], wish: int) -> int:
    """Return the valid number in which each digit is as near to `wish` as its partner allows."""
    digits = [0] * (2 * len(ties))
    for earlier, later, difference in ties:
        allowed = [digit for digit in range(1, 10) if 1 <= digit + difference <= 9]
        digits[earlier] = min(allowed, key=lambda digit: abs(digit - wish))
        digits[later] = digits[earlier] + difference
    return int("".join(map(str, digits)))


def part1(ties: list[Tie]) -> int:
    """Find the largest valid model number."""
    return model_number(ties, wish=9)


def part2(ties: list[Tie]) -> int:
    """Find the smallest."""
    return model_number(ties, wish=1)


def fair_input(text: str) -> bool:
    """The model number has fourteen digits, and no block that pops has a positive check."""
    pops = [check for _, (divisor, check, _) in read_blocks(text) if divisor == BASE]
    return 2 * len(parse(text)) == REAL_DIGITS and max(pops) <= 0


def random_input(random: "Random", size: int) -> str:
    """Make a program. They all have fourteen blocks, so only their numbers are shorter at size 1."""
    most = 9 if size == 1 else 16
    blocks: list[tuple[int, int, int]] = []
    stack: list[int] = []
    for left in range(REAL_DIGITS, 0, -1):
        offset = random.randint(0, most)
        if not stack or (len(stack) < left and random.random() < 0.5):
            stack.append(offset)
            blocks.append((1, random.randint(10, 15), offset))
        else:
            pushed = stack.pop()
            blocks.append((BASE, -random.randint(max(pushed - 8, 0), min(pushed + 8, most)), offset))
    template = BLOCK.replace("; ", "\n").replace("N", "{}")
    return "\n".join(template.format(*numbers) for numbers in blocks)
