"""Chronal Conversion: the program makes a sequence of numbers, and halts when one equals register 0.

Register 0 is used for nothing else, so one run in which it never matches shows every number that could stop
the program. The first of them stops it soonest. The last new one, before the registers repeat, stops it
latest. That use of register 0 is not promised by the puzzle, so it is checked.

Nearly all the time goes into a loop that divides by counting, which is replaced wherever it is found:

    quotient = 0
    while (quotient + 1) * DIVISOR <= number:
        quotient += 1
"""

from collections.abc import Iterator
from functools import partial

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

DIVISION_LOOP = (
    "seti 0 _ quotient; addi quotient 1 test; muli test DIVISOR test; gtrr test number test;"
    "addr test ip ip; addi ip 1 ip; seti @8 _ ip; addi quotient 1 quotient; seti @0 _ ip"
)


def parse(text: str) -> Program:
    program = read_program(text)
    ip, code = program
    comparison = len(code) - 3
    if comparison < 0 or not ends_by_comparing(program):
        raise ValueError(
            f"line {max(comparison, 0) + 2}: expected an eqrr with register 0, a skip and a jump"
        )
    for address, instruction in enumerate(code):
        if ip == 0 or instruction.registers().count(0) != (address == comparison):
            raise ValueError(f"line {address + 2}: expected register 0 to be used by the last eqrr alone")
    return program


def ends_by_comparing(program: Program) -> bool:
    """Say whether the last three instructions halt if two registers are equal, and otherwise jump."""
    compare, skip, jump = program.code[-3:]
    return (
        (compare.opcode, skip.opcode, jump.opcode) == ("eqrr", "addr", "seti")
        and compare.c not in (0, program.ip)
        and {skip.a, skip.b} == {compare.c, program.ip}
        and skip.c == jump.c == program.ip
    )


def skip_division(start: int, names: Names, registers: Registers) -> int:
    registers[names["quotient"]] = registers[names["number"]] // names["DIVISOR"]
    registers[names["test"]] = 1
    return start + DIVISION_LOOP.count(";")


def halting_values(program: Program) -> Iterator[int]:
    """Yield each number that is compared with register 0, until the program goes round in a circle."""
    comparison = len(program.code) - 3
    compared = max(program.code[comparison].a, program.code[comparison].b)
    shortcuts = {
        start: partial(skip_division, start, names)
        for start, names in find(program, DIVISION_LOOP).items()
        if names["DIVISOR"]
    }
    registers = [-1] + [0] * (REGISTERS - 1)  # The device cannot make a negative number.
    seen = set()
    for _ in run(program, registers, shortcuts, watch=comparison):
        if (state := tuple(registers)) in seen:
            return
        seen.add(state)
        yield registers[compared]
    raise ValueError("the program halts whatever is in register 0")


def part1(program: Program) -> int:
    """Find the value of register 0 that halts the program soonest."""
    return next(halting_values(program))


def part2(program: Program) -> int:
    """Find the value that halts it latest."""
    return list(dict.fromkeys(halting_values(program)))[-1]


def fair_input(text: str) -> bool:
    """The program is a real one, but for the one constant that differs from one person to the next."""
    return fingerprint(parse(text), personal={7}) == 0x60B84951
