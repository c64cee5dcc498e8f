"""Go With The Flow: the program adds up the divisors of a number, by trying every pair of factors.

After working out a target, which is far larger in part 2, every real program runs this:

    for i in 1..target:
        for j in 1..target:
            if i * j == target:
                total += i

The program is really run. Wherever these loops are found, in whichever registers, they are replaced by trial
division up to the square root. A program without them is simply run, up to the device's limit on steps.
"""

from functools import partial
from math import isqrt

from sleigh_solutions.y2018.device import (
    REGISTERS,
    Names,
    Program,
    Registers,
    find,
    fingerprint,
    read_program,
    run,
)

LARGEST_TARGET = 10**13  # Real ones are near ten million.
DIVISOR_LOOPS = (
    "seti 1 _ i; seti 1 _ j;"
    "mulr i j test; eqrr test target test; addr test ip ip; addi ip 1 ip; addr i total total;"
    "addi j 1 j; gtrr j target test; addr ip test ip; seti @1 _ ip;"
    "addi i 1 i; gtrr i target test; addr test ip ip; seti @0 _ ip"
)


def parse(text: str) -> Program:
    return read_program(text)


def sum_of_divisors(number: int) -> int:
    if number > LARGEST_TARGET:
        raise ValueError(f"the program sums the divisors of {number}, which is above {LARGEST_TARGET}")
    small = [divisor for divisor in range(1, isqrt(number) + 1) if number % divisor == 0]
    return sum({*small, *(number // divisor for divisor in small)})


def skip_loops(start: int, names: Names, registers: Registers) -> int:
    target = registers[names["target"]]
    registers[names["total"]] += sum_of_divisors(target)
    registers[names["i"]] = registers[names["j"]] = max(target, 1) + 1  # Each loop runs at least once.
    registers[names["test"]] = 1
    return start + DIVISOR_LOOPS.count(";")


def result(program: Program, first: int) -> int:
    registers = [first] + [0] * (REGISTERS - 1)
    loops = find(program, DIVISOR_LOOPS)
    shortcuts = {start: partial(skip_loops, start, names) for start, names in loops.items()}
    list(run(program, registers, shortcuts))
    return registers[0]


def part1(program: Program) -> int:
    """Find what is left in register 0 when the program halts."""
    return result(program, first=0)


def part2(program: Program) -> int:
    """Find that when register 0 starts at 1."""
    return result(program, first=1)


def fair_input(text: str) -> bool:
    """The program is a real one, but for the two constants that differ from one person to the next."""
    return fingerprint(parse(text), personal={21, 23}) == 0x64F1A9AA
