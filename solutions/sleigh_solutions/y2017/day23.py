"""Coprocessor Conflagration: the program counts composite numbers, and its test for one can be replaced.

Nearly all its time goes on this double loop, which tries every product:

    for d in range(2, b):
        for e in range(2, b):
            if d * e == b:
                f = 0

The interpreter recognises that loop, with any registers, and settles it by trial division. Everything else is
run as written. The statement does not promise the loop: a program without it is run too, and is refused if it
takes too long.
"""

from itertools import permutations
from math import isqrt

from sleigh_solutions.y2017.assembly import (
    PATIENCE,
    REGISTER,
    VALUE,
    Instruction,
    product,
    read_program,
    starting_values,
)

OPERANDS = {"jnz": [VALUE, VALUE]} | {operation: [REGISTER, VALUE] for operation in ("set", "sub", "mul")}

# The double loop. The spare register holds each difference that is tested.
SEARCH = (
    "set {outer} 2; set {inner} 2; "
    "set {spare} {left}; mul {spare} {right}; sub {spare} {number}; jnz {spare} 2; set {flag} 0; "
    "sub {inner} -1; set {spare} {inner}; sub {spare} {number}; jnz {spare} -8; "
    "sub {outer} -1; set {spare} {outer}; sub {spare} {number}; jnz {spare} -13"
)
SEARCH_LENGTH = SEARCH.count(";") + 1


def parse(text: str) -> list[Instruction]:
    return read_program(text, OPERANDS)


def find_searches(program: list[Instruction]) -> dict[int, dict[str, str]]:
    """Return where each double loop starts, with the register that has each role in it."""
    searches = {}
    for start in range(len(program) - SEARCH_LENGTH + 1):
        code = program[start : start + SEARCH_LENGTH]
        roles = {"outer": code[0].x, "inner": code[1].x, "spare": code[2].x}
        roles |= {"number": code[4].y, "flag": code[6].x}
        spellings = [
            SEARCH.format(left=left, right=right, **roles)
            for left, right in permutations([roles["outer"], roles["inner"]])
        ]
        if len(set(roles.values())) == len(roles) and "; ".join(map(" ".join, code)) in spellings:
            searches[start] = roles
    return searches


def is_composite(number: int) -> bool:
    return any(number % divisor == 0 for divisor in range(2, isqrt(number) + 1))


def run(program: list[Instruction], a: int) -> tuple[int, int]:
    """Return the number of multiplications, and the final value of h."""
    searches = find_searches(program)
    values = starting_values(program) | {"a": a, "h": 0}
    pointer = multiplications = work = 0
    while 0 <= pointer < len(program):
        roles = searches.get(pointer)
        number = values[roles["number"]] if roles else 0
        work += isqrt(number) if number > 2 else 1
        if work > PATIENCE:
            raise ValueError(f"line {pointer + 1}: still running after {PATIENCE:,} instructions")
        operation, x, y = program[pointer]
        if roles and number > 2:  # For a smaller number the loop never ends.
            values |= {roles["outer"]: number, roles["inner"]: number, roles["spare"]: 0}
            if is_composite(number):
                values[roles["flag"]] = 0
            multiplications += (number - 2) ** 2
            pointer += SEARCH_LENGTH - 1
        elif operation == "set":
            values[x] = values[y]
        elif operation == "sub":
            values[x] -= values[y]
        elif operation == "mul":
            values[x] = product(values[x], values[y], pointer)
            multiplications += 1
        elif values[x] != 0:
            pointer += values[y] - 1
        pointer += 1
    return multiplications, values["h"]


def part1(program: list[Instruction]) -> int:
    """Count the multiplications in debug mode."""
    multiplications, _ = run(program, a=0)
    return multiplications


def part2(program: list[Instruction]) -> int:
    """Find the final value of h when a starts at 1."""
    _, h = run(program, a=1)
    return h


def fair_input(text: str) -> bool:
    """Real programs have 32 lines and differ only in the first, from which most solvers work out the rest."""
    program = parse(text)
    if len(program) != 32 or not program[0].y.isdigit():
        return False
    seed = int(program[0].y)
    first = 100 * seed + 100_000
    composites = sum(map(is_composite, range(first, first + 17_001, 17)))
    return (part1(program), part2(program)) == ((seed - 2) ** 2, composites)
