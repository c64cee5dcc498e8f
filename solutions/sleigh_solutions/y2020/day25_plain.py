"""Combo Breaker: multiply by 7 until the card's public key turns up, and count the loops.

Each loop carries on from the value of the last. Starting afresh for each loop size would take far too long.
"""

from sleigh_solutions.y2020.day25 import MODULUS, SUBJECT
from sleigh_solutions.y2020.day25 import parse as parse


def part1(keys: list[int]) -> int:
    """Find the encryption key."""
    card, door = keys
    value, loop_size = 1, 0
    while value != card:
        value = (value * SUBJECT) % MODULUS
        loop_size += 1
    return pow(door, loop_size, MODULUS)
