"""Mull It Over: one regular expression picks the multiplications out of the noise.

Cutting the memory at each `do()` leaves stretches that start enabled, and stay so up to their first
`don't()`. The memory is one program: a line end is just more noise, and enables nothing.
"""

import re

MUL = r"mul\(([0-9]{1,3}),([0-9]{1,3})\)"


def parse(text: str) -> str:
    if not text:
        raise ValueError("the input is empty: expected corrupted memory")
    return text


def part1(memory: str) -> int:
    """Add up all the multiplications."""
    return sum(int(x) * int(y) for x, y in re.findall(MUL, memory))


def part2(memory: str) -> int:
    """Add up the enabled multiplications."""
    enabled = (stretch.partition("don't()")[0] for stretch in memory.split("do()"))
    return part1(" ".join(enabled))  # The space keeps two scraps from fusing into an instruction.
