"""Dueling Generators: make the values one at a time, and compare their lowest 16 bits."""

from collections.abc import Iterator

from sleigh_solutions.y2017.day15 import FACTOR_A, FACTOR_B, MODULUS
from sleigh_solutions.y2017.day15 import parse as parse


def part1(starts: tuple[int, int], *, pairs: int = 40_000_000) -> int:
    """Count the pairs whose lowest 16 bits match."""
    a, b = starts
    matches = 0
    for _ in range(pairs):
        a, b = a * FACTOR_A % MODULUS, b * FACTOR_B % MODULUS
        if a & 0xFFFF == b & 0xFFFF:
            matches += 1
    return matches


def picky(value: int, factor: int, divisor: int) -> Iterator[int]:
    """Yield the lowest 16 bits of each value that is a multiple of `divisor`."""
    while True:
        value = value * factor % MODULUS
        if value % divisor == 0:
            yield value & 0xFFFF


def part2(starts: tuple[int, int], *, pairs: int = 5_000_000) -> int:
    """Count them when A offers only multiples of 4, and B only multiples of 8."""
    a, b = starts
    from_a, from_b = picky(a, FACTOR_A, divisor=4), picky(b, FACTOR_B, divisor=8)
    return sum(next(from_a) == next(from_b) for _ in range(pairs))
