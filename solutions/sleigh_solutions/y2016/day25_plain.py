"""Clock Signal: try each start in turn. A signal lasts for ever once the computer's whole state repeats."""

from itertools import count

from sleigh_solutions.y2016.assembunny import Program, value
from sleigh_solutions.y2016.day23_plain import load, step
from sleigh_solutions.y2016.day25 import parse as parse


def is_clock(program: Program, start: int) -> bool:
    code, registers = load(program, a=start)
    at = expected = 0
    seen = set()
    while 0 <= at < len(code):
        if code[at][0] == "out":
            if value(registers, code[at][1]) != expected:
                return False
            state = (at, expected, *registers.values(), *code)
            if state in seen:
                return True
            seen.add(state)
            expected = 1 - expected
        at = step(code, at, registers)
    return False


def part1(program: Program) -> int:
    """Find the lowest positive start for register a that sends 0, 1, 0, 1 and so on for ever."""
    return next(start for start in count(1) if is_clock(program, start))
