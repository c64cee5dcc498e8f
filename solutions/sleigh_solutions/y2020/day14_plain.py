"""Docking Data: write each number in binary under its mask, and keep the memory in a dict.

A real mask has at most nine floating bits, so part 2 can list every address that a write reaches.
"""

from itertools import product

from sleigh.toolkit import match_lines

Write = tuple[str, int, int]  # The mask that is in force, the address and the value.


def parse(text: str) -> list[Write]:
    writes = []
    mask = ""
    for line in match_lines(text, r"mask = ([01X]{36})|mem\[(\d+)\] = (\d+)", like="mem[3] = 25"):
        if line[1]:
            mask = line[1]
        else:
            writes.append((mask, int(line[2]), int(line[3])))
    return writes


def masked(number: int, mask: str, keep: str) -> str:
    """Return the mask, with the number's own bit wherever it has the mark `keep`."""
    return "".join(bit if mark == keep else mark for bit, mark in zip(f"{number:036b}", mask, strict=True))


def part1(writes: list[Write]) -> int:
    """Add up the memory when the mask changes the values."""
    memory = {}
    for mask, address, value in writes:
        memory[address] = int(masked(value, mask, keep="X"), 2)
    return sum(memory.values())


def part2(writes: list[Write]) -> int:
    """Add up the memory when the mask changes the addresses."""
    memory = {}
    for mask, address, value in writes:
        choices = ["01" if bit == "X" else bit for bit in masked(address, mask, keep="0")]
        for bits in product(*choices):
            memory[int("".join(bits), 2)] = value
    return sum(memory.values())
