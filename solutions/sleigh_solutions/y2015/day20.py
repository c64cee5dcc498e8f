"""Infinite Elves and Infinite Houses: let the elves deliver, as in a sieve, instead of factoring each house.

A house's number is an elf's number times which of his visits this is. For one visit, such as the third, the
houses of all the elves are evenly spaced, so one slice of an array takes all their presents.

In part 1 the two factors can swap roles, so it is enough to go through the smaller one, up to the square
root. The street is sieved a block at a time until a house has enough, so no limit has to be guessed.
"""

from collections.abc import Callable
from math import isqrt
from typing import TYPE_CHECKING

import numpy as np

from sleigh.toolkit import match_lines, one_line
from sleigh.toolkit.arrays import Integers

if TYPE_CHECKING:
    from random import Random

LARGEST_BLOCK = 2**17
MOST_PRESENTS = 10**9


def parse(text: str) -> int:
    match_lines(one_line(text), r"[1-9]\d*", like="25000")
    if int(text) > MOST_PRESENTS:
        raise ValueError(f"line 1: expected at most {MOST_PRESENTS} presents")
    return int(text)


def multiples(factor: int, block: range, lowest: int) -> tuple[slice, Integers]:
    """Return the block's multiples of `factor`, from house `lowest` on, and the other factor of each."""
    first = (max(block.start, lowest) + factor - 1) // factor
    last = block[-1] // factor
    return slice(first * factor - block.start, None, factor), np.arange(first, last + 1)


def first_house(target: int, presents_in: Callable[[range], Integers]) -> int:
    """Sieve blocks that double in size, until they are as large as suits the processor's cache."""
    block = range(1, 1024)
    while not (has_enough := presents_in(block) >= target).any():
        block = range(block.stop, block.stop + min(block.stop, LARGEST_BLOCK))
    return block[int(has_enough.argmax())]


def part1(target: int) -> int:
    """Find the first house that gets at least `target` presents."""

    def presents_in(block: range) -> Integers:
        elves = np.zeros(len(block), dtype=np.int64)  # The sum of the numbers of each house's visitors.
        for small in range(1, isqrt(block[-1]) + 1):
            square = small * small
            houses, large = multiples(small, block, lowest=square + 1)
            elves[houses] += small + large
            if square in block:
                elves[square - block.start] += small
        return 10 * elves

    return first_house(target, presents_in)


def part2(target: int, *, visits: int = 50) -> int:
    """Find it when each elf brings more, but stops after so many visits."""
    if visits < 1:
        raise ValueError(f"visits must be 1 or more, not {visits}")

    def presents_in(block: range) -> Integers:
        elves = np.zeros(len(block), dtype=np.int64)
        for visit in range(1, visits + 1):
            houses, visitors = multiples(visit, block, lowest=1)
            elves[houses] += visitors
        return 11 * elves

    return first_house(target, presents_in)


def fair_input(text: str) -> bool:
    """The target is a round number."""
    return parse(text) % 100 == 0


def random_input(random: "Random", size: int) -> str:
    return str(100 * random.randint(1, 30 * min(size, 100) ** 2))
