"""Dueling Generators: make the values one at a time, and compare their lowest 16 bits."""

from collections.abc import Iterator
from itertools import islice

from sleigh_solutions.y2017.day15 import FACTOR_A, FACTOR_B, MODULUS
from sleigh_solutions.y2017.day15 import parse as parse


def generate(value: int, factor: int, divisor: int = 1) -> Iterator[int]:
    """Yield the lowest 16 bits of each value that is a multiple of `divisor`."""
    while True:
        value = value * factor % MODULUS
        if value % divisor == 0:
            yield value & 0xFFFF


def judge(from_a: Iterator[int], from_b: Iterator[int], pairs: int) -> int:
    return sum(1 for a, b in islice(zip(from_a, from_b, strict=True), pairs) if a == b)


def part1(starts: tuple[int, int], *, pairs: int = 40_000_000) -> int:
    """Count the pairs whose lowest 16 bits match."""
    a, b = starts
    return judge(generate(a, FACTOR_A), generate(b, FACTOR_B), pairs)


def part2(starts: tuple[int, int], *, pairs: int = 5_000_000) -> int:
    """Count them when A offers only multiples of 4, and B only multiples of 8."""
    a, b = starts
    return judge(generate(a, FACTOR_A, divisor=4), generate(b, FACTOR_B, divisor=8), pairs)
