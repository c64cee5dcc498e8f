"""Knot Hash: with every index taken modulo the size, a span that wraps round is reversed like any other."""

from functools import reduce
from operator import xor

from sleigh.toolkit import int_list
from sleigh_solutions.y2017.day10 import parse as parse
from sleigh_solutions.y2017.knots import BLOCK, MARKS, ROUNDS, SUFFIX


def tie(lengths: list[int], marks: int) -> list[int]:
    """Return the list after a twist of each length."""
    circle = list(range(marks))
    position = 0
    for skip, length in enumerate(lengths):
        if not 0 <= length <= marks:
            raise ValueError(f"line 1: expected lengths from 0 to {marks}, found {length}")
        for offset in range(length // 2):
            i, j = (position + offset) % marks, (position + length - 1 - offset) % marks
            circle[i], circle[j] = circle[j], circle[i]
        position = (position + length + skip) % marks
    return circle


def part1(line: str, *, marks: int = MARKS) -> int:
    """Multiply the first two numbers in the list."""
    first, second, *_ = tie(int_list(line.replace(", ", ","), ","), marks)
    return first * second


def part2(line: str) -> str:
    """Find the Knot Hash of the line. The position and skip carry over, so the rounds are one long list."""
    lengths = [*map(ord, line), *SUFFIX]
    sparse = tie(lengths * ROUNDS, MARKS)
    dense = [reduce(xor, sparse[start : start + BLOCK]) for start in range(0, MARKS, BLOCK)]
    return "".join(f"{number:02x}" for number in dense)
