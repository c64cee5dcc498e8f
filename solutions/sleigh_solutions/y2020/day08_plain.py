"""Handheld Halting: run the program until an instruction comes round again, and then try each swap in turn.

No jump depends on the accumulator, so a program that reaches an instruction twice will loop for ever.
"""

from sleigh.toolkit import match_lines

Program = list[tuple[str, int]]


def parse(text: str) -> Program:
    return [(line[1], int(line[2])) for line in match_lines(text, r"(acc|jmp|nop) ([-+]\d+)", like="jmp -2")]


def run(program: Program) -> tuple[int, bool]:
    """Return the accumulator when the program stops or is about to repeat, and whether it terminated."""
    accumulator = place = 0
    visited = set()
    while 0 <= place < len(program) and place not in visited:
        visited.add(place)
        operation, argument = program[place]
        if operation == "acc":
            accumulator += argument
        place += argument if operation == "jmp" else 1
    return accumulator, place == len(program)


def part1(program: Program) -> int:
    """Find the accumulator just before an instruction repeats."""
    accumulator, has_terminated = run(program)
    if has_terminated:
        raise ValueError("expected an infinite loop, but the program terminates")
    return accumulator


def part2(program: Program) -> int:
    """Find the accumulator at the end of the mended program."""
    for place, (operation, argument) in enumerate(program):
        if operation != "acc":
            mended = program.copy()
            mended[place] = "nop" if operation == "jmp" else "jmp", argument
            accumulator, has_terminated = run(mended)
            if has_terminated:
                return accumulator
    raise ValueError("no swap makes the program terminate")
