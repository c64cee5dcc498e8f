"""Mull It Over: a regular expression finds the instructions in order, and a flag says whether they count."""

import re

from sleigh.toolkit import match_lines

MUL = r"mul\(([0-9]{1,3}),([0-9]{1,3})\)"


def parse(text: str) -> str:
    if not text:
        raise ValueError("the input is empty: expected corrupted memory")
    match_lines(text, r"[ -~]*", like="x%mul(2,3)!")
    return text


def part1(memory: str) -> int:
    """Add up all the multiplications."""
    return sum(int(x) * int(y) for x, y in re.findall(MUL, memory))


def part2(memory: str) -> int:
    """Add up the enabled multiplications."""
    total, is_enabled = 0, True
    for instruction in re.finditer(rf"{MUL}|do\(\)|don't\(\)", memory):
        if instruction[0] == "do()":
            is_enabled = True
        elif instruction[0] == "don't()":
            is_enabled = False
        elif is_enabled:
            total += int(instruction[1]) * int(instruction[2])
    return total
