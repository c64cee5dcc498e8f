"""Plutonian Pebbles: a few blinks can be followed stone by stone, but many need a count for each number.

A stone's future depends on its number alone, so all the stones that show one number can change together.
"""

from sleigh_solutions.y2024.day11 import blink, count_stones
from sleigh_solutions.y2024.day11 import parse as parse


def part1(stones: list[int], *, blinks: int = 25) -> int:
    """Count the stones after `blinks` blinks."""
    for _ in range(blinks):
        stones = [successor for stone in stones for successor in blink(stone)]
    return len(stones)


def part2(stones: list[int], *, blinks: int = 75) -> int:
    """Count them after many more."""
    return count_stones(stones, blinks)
