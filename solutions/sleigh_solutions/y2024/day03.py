"""Mull It Over: one regular expression picks the multiplications out of the noise.

Cutting the memory at each `do()` leaves stretches that start enabled, and stay so up to their first
`don't()`. The memory is one program: a line end is just more noise, and enables nothing.
"""

import re

from sleigh.toolkit import match_lines

MUL = r"mul\(([0-9]{1,3}),([0-9]{1,3})\)"


def parse(text: str) -> str:
    if not text:
        raise ValueError("the input is empty: expected corrupted memory")
    match_lines(text, r"[ -~]*", like="x%mul(2,3)!don't()")
    return text


def part1(memory: str) -> int:
    """Add up all the multiplications."""
    return sum(int(x) * int(y) for x, y in re.findall(MUL, memory))


def part2(memory: str) -> int:
    """Add up the enabled multiplications."""
    enabled = (stretch.partition("don't()")[0] for stretch in memory.split("do()"))
    return part1(" ".join(enabled))  # The space keeps two scraps from fusing into an instruction.


def fair_input(text: str) -> bool:
    """There is a multiplication, and a looser reading of the instructions finds no more of them.

    So no number is empty, padded or over three digits long, every `don't` has its brackets, and no
    instruction is broken over two lines.
    """
    strict = re.findall(r"mul\((?!0\d)\d{1,3},(?!0\d)\d{1,3}\)|do\(\)|don't\(\)", text)
    loose = re.findall(r"mul\(\d*,\d+\)|do\(\)|don't(?:\(\))?", text.replace("\n", ""))
    return strict == loose and part1(text) > 0
