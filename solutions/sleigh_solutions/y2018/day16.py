"""Chronal Classification: each sample rules out some opcodes for its number, and elimination does the rest.

A number with one opcode left takes that opcode away from all the others. If the samples allow just one way
to number all sixteen, this always finds it. Only the numbers that the test program uses have to be settled.
"""

import re
from typing import TYPE_CHECKING, NamedTuple

from sleigh.toolkit import ints, match_lines
from sleigh_solutions.y2018.device import LARGEST, OPCODES, Instruction

if TYPE_CHECKING:
    from random import Random

REGISTERS = 4
INSTRUCTION = r"(?:1[0-5]|\d) \d+ \d+ [0-3]"
STATE = r" +\[\d+, \d+, \d+, \d+\]"
SAMPLE = [
    (f"Before:{STATE}", "Before: [0, 3, 1, 1]"),
    (INSTRUCTION, "12 1 0 3"),
    (f"After:{STATE}", "After:  [0, 3, 1, 3]"),
]


class Manual(NamedTuple):
    samples: list[tuple[int, set[str]]]  # Each sample's number, with the opcodes that it behaves like.
    program: list[list[int]]


def behaves_like(before: list[int], operands: list[int], after: list[int]) -> set[str]:
    a, b, c = operands
    if before[:c] != after[:c] or before[c + 1 :] != after[c + 1 :]:
        return set()
    opcodes = list(OPCODES)
    if max(a, b) >= REGISTERS:
        opcodes = [opcode for opcode in opcodes if max(Instruction(opcode, a, b, c).registers()) < REGISTERS]
    return {opcode for opcode in opcodes if OPCODES[opcode](before, a, b) == after[c]}


def parse(text: str) -> Manual:
    lines = [(number, line) for number, line in enumerate(text.split("\n"), start=1) if line]
    sample_lines = len(SAMPLE) * max(text.count("Before"), 1)
    if len(lines) < sample_lines:
        raise ValueError("expected samples of three lines each: Before, an instruction, and After")
    rows = []
    for index, (number, line) in enumerate(lines):
        pattern, like = SAMPLE[index % len(SAMPLE) if index < sample_lines else 1]
        match_lines(line, pattern, like, first_line=number)
        rows.append(ints(line))
    samples = []
    for index in range(0, sample_lines, len(SAMPLE)):
        before, (code, *operands), after = rows[index : index + len(SAMPLE)]
        if not (opcodes := behaves_like(before, operands, after)):
            raise ValueError(f"line {lines[index][0]}: this sample behaves like no opcode")
        samples.append((code, opcodes))
    return Manual(samples, rows[sample_lines:])


def deduce(samples: list[tuple[int, set[str]]]) -> dict[int, str]:
    """Return the opcode of each number that the samples settle."""
    options = {code: set(OPCODES) for code in range(len(OPCODES))}
    for code, opcodes in samples:
        options[code] &= opcodes
    known = {}
    while options and len(options[code := min(options, key=lambda code: len(options[code]))]) <= 1:
        if not options[code]:
            raise ValueError(f"the samples leave no opcode for number {code}")
        [known[code]] = options.pop(code)
        for opcodes in options.values():
            opcodes.discard(known[code])
    return known


def part1(manual: Manual) -> int:
    """Count the samples that behave like three or more opcodes."""
    return sum(len(opcodes) >= 3 for _, opcodes in manual.samples)


def part2(manual: Manual) -> int:
    """Find what the test program leaves in register 0."""
    if not manual.program:
        raise ValueError("expected a test program after the samples")
    known = deduce(manual.samples)
    registers = [0] * REGISTERS
    for code, a, b, c in manual.program:
        if code not in known:
            raise ValueError(f"the samples do not settle which opcode has number {code}")
        if max(Instruction(known[code], a, b, c).registers()) >= REGISTERS:
            raise ValueError(f"'{code} {a} {b} {c}' is {known[code]}, and reads a register that is not there")
        registers[c] = OPCODES[known[code]](registers, a, b)
        if registers[c] > LARGEST:
            raise ValueError(f"the result of '{code} {a} {b} {c}' does not fit into 64 bits")
    return registers[0]


def fair_input(text: str, *, part: int = 2) -> bool:
    """The layout is exact, and operands are at most 3. For part 2, every number is sampled and settled."""
    instruction, state = r"\d+ [0-3] [0-3] [0-3]", r"\[\d, \d, \d, \d\]"
    layout = rf"(Before: {state}\n{instruction}\nAfter:  {state}\n\n)+\n(\n{instruction})+"
    samples = parse(text).samples
    is_settled = len(deduce(samples)) == len(dict(samples)) == len(OPCODES)
    return bool(re.fullmatch(layout, text)) and (part == 1 or is_settled)


def random_input(random: "Random", size: int, *, part: int = 2) -> str:
    """Make a short program and a few samples. Part 2 gets just enough of them to settle every number."""
    opcodes = random.sample(list(OPCODES), len(OPCODES))
    samples: list[tuple[int, set[str]]] = []
    blocks = []

    def sample(code: int) -> tuple[set[str], str]:
        before, (a, b, c) = random.choices(range(4), k=4), random.choices(range(4), k=3)
        after = [*before[:c], OPCODES[opcodes[code]](before, a, b), *before[c + 1 :]]
        block = f"Before: {before}\n{code} {a} {b} {c}\nAfter:  {after}\n\n"
        return behaves_like(before, [a, b, c], after), block

    if part == 1:
        blocks = [sample(random.randrange(len(opcodes)))[1] for _ in range(size)]
    else:
        for code in random.sample(range(len(opcodes)), len(opcodes)):
            known = set(deduce(samples).values()) - {opcodes[code]}
            while code not in dict(samples) or code not in deduce(samples):
                alike, block = sample(code)
                if len(alike - known) == 1 or random.random() < 0.02:
                    samples.append((code, alike))
                    blocks.append(block)
    length = 1 if part == 1 else min(3 * size, 30)
    program = [[random.randrange(16), *random.choices(range(4), k=3)] for _ in range(length)]
    return "".join(blocks) + "\n\n" + "\n".join(" ".join(map(str, line)) for line in program)
