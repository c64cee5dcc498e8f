"""Chronospatial Computer: the program eats register A from the low end, so build A from the high end.

Every real program is one loop that prints a value and drops three bits of A, until A is 0. The last value
then depends on A's top three bits alone, the one before on its top six, and so on. Part 2 chooses three bits
at a time, lowest first, and backtracks when no choice prints the value that is wanted.

That needs a loop whose rounds are independent, which `bits_per_round` checks. Part 1 runs any program, and
refuses one that never halts.
"""

import re
from typing import NamedTuple

from sleigh.toolkit import ints, match_lines

ADV, BXL, BST, JNZ, BXC, OUT, BDV, CDV = range(8)
A, B, C, RESERVED = range(4, 8)  # As combo operands.

MOST_STEPS = 1_000_000  # Instructions, for a run or for the whole search. Real inputs need some thousands.


class Computer(NamedTuple):
    a: int
    b: int
    c: int
    program: list[int]


def parse(text: str) -> Computer:
    lines = text.split("\n")
    if len(lines) != 5:
        raise ValueError(f"expected 5 lines (three registers, a blank and the program), found {len(lines)}")
    registers = []
    for index, name in enumerate("ABC"):
        register = re.fullmatch(r"Register (.): ([0-9]+)", lines[index])
        if not register or register[1] != name:
            raise ValueError(
                f"line {index + 1}: expected the likes of 'Register {name}: 12', found {lines[index][:60]!r}"
            )
        registers.append(int(register[2]))
    if lines[3]:
        raise ValueError(f"line 4: expected a blank line, found {lines[3][:60]!r}")
    [program] = match_lines(lines[4], r"Program: ([0-7](?:,[0-7])*)", like="Program: 1,6,5,5", first_line=5)
    a, b, c = registers
    return Computer(a, b, c, ints(program[1]))


def run(a: int, b: int, c: int, program: list[int]) -> list[int]:
    """Return what the program prints."""
    output: list[int] = []
    jumps = set()
    pointer = 0
    for _ in range(MOST_STEPS):
        if pointer >= len(program):
            return output
        if pointer + 1 == len(program):
            raise ValueError(f"the instruction at {pointer} has no operand")
        opcode, operand = program[pointer], program[pointer + 1]
        if operand == RESERVED and opcode not in (BXL, JNZ, BXC):
            raise ValueError(f"the instruction at {pointer} has the reserved combo operand 7")
        combo = (0, 1, 2, 3, a, b, c, 0)[operand]
        pointer += 2
        if opcode == ADV:
            a >>= combo
        elif opcode == BXL:
            b ^= operand
        elif opcode == BST:
            b = combo % 8
        elif opcode == BXC:
            b ^= c
        elif opcode == OUT:
            output.append(combo % 8)
        elif opcode == BDV:
            b = a >> combo
        elif opcode == CDV:
            c = a >> combo
        elif opcode == JNZ and a:
            pointer = operand
            if (state := (pointer, a, b, c)) in jumps:
                raise ValueError(f"the program never halts: it returns to {pointer} with the same registers")
            jumps.add(state)
    raise ValueError(f"the program does not halt in {MOST_STEPS} steps")


def part1(computer: Computer) -> str:
    """Join what the program prints."""
    if not (output := run(*computer)):
        raise ValueError("the program halts without printing anything")
    return ",".join(map(str, output))


def bits_per_round(program: list[int]) -> int:
    """Return how many bits of A a round drops. Raise ValueError unless A alone decides what it prints."""
    opcodes = program[:-2:2]
    body = list(zip(opcodes, program[1::2], strict=False))
    if len(program) % 2 or program[-2:] != [JNZ, 0] or JNZ in opcodes or opcodes.count(OUT) != 1:
        raise ValueError("part 2 needs a program that is one loop, ends in 3,0 and prints once in each round")
    shifts = [operand for opcode, operand in body if opcode == ADV]
    if not any(shifts) or max(shifts) >= A:
        raise ValueError("part 2 needs a program that drops a fixed number of bits from A in each round")

    targets = {BXL: B, BST: B, BXC: B, BDV: B, CDV: C}
    left_over = {targets[opcode] for opcode in opcodes if opcode in targets}  # From the round before.
    for opcode, operand in body:
        sources = {B} if opcode == BXL else {B, C} if opcode == BXC else {operand}
        if opcode in targets:
            if sources & left_over:
                left_over.add(targets[opcode])
            else:
                left_over.discard(targets[opcode])
        elif opcode == OUT and sources & left_over:
            raise ValueError("part 2 needs a program that does not carry B or C from one round to the next")
    return sum(shifts)


def part2(computer: Computer) -> int:
    """Find the lowest positive A for which the program prints itself."""
    _, b, c, program = computer
    bits, body = bits_per_round(program), program[:-2]
    # Each entry is a value of A to try, and the round that would start with it. A is never 0 in a round.
    # Trying a value also queues the next one up, so even a wide choice of bits takes no memory.
    untried = [(1, len(program) - 1)]
    for _ in range(MOST_STEPS // len(program)):
        if not untried:
            raise ValueError("no value of register A makes the program print itself")
        a, round_ = untried.pop()
        if (a + 1) >> bits == a >> bits:
            untried.append((a + 1, round_))
        if run(a, b, c, body) == [program[round_]]:
            if round_ == 0:
                return a
            untried.append((a << bits, round_ - 1))
    raise ValueError(f"no value of register A that prints the program was found in {MOST_STEPS} steps")


def fair_input(text: str) -> bool:
    """Only register A starts above 0, and the program is whole, since many solutions translate it by hand.

    That is a loop of eight instructions or more, which prints a value and drops three bits of A each round.
    """
    a, b, c, program = parse(text)
    return a > 0 and b == c == 0 and len(program) >= 16 and bits_per_round(program) == 3
