"""Combo Breaker: the loop size is a discrete logarithm, which baby steps and giant steps find quickly.

Read the plain variant first: it counts the loops one by one.

Take a stride of about the square root of the modulus, and write the loop size as giants * stride + babies.
A table holds 7 ** babies for each number of babies below the stride. Dividing the public key by 7 ** stride
again and again must then land in the table. That is some 9,000 steps in place of up to 20 million.
"""

from math import isqrt
from typing import TYPE_CHECKING

from sleigh.toolkit import int_list

if TYPE_CHECKING:
    from random import Random

SUBJECT = 7
MODULUS = 20201227


def parse(text: str) -> list[int]:
    keys = int_list(text)
    if len(keys) != 2:
        raise ValueError(f"expected two public keys, found {len(keys)}")
    for line, key in enumerate(keys, start=1):
        if not 0 < key < MODULUS:
            raise ValueError(f"line {line}: expected a key from 1 to {MODULUS - 1}, found {key}")
    return keys


def loop_size(key: int) -> int:
    stride = isqrt(MODULUS) + 1
    babies = {}
    power = 1
    for count in range(stride):
        babies[power] = count
        power = (power * SUBJECT) % MODULUS
    giant_step_back = pow(power, -1, MODULUS)
    giants = 0
    # The powers of 7 run through every remainder but 0, so each key is reached.
    while key not in babies:
        key = (key * giant_step_back) % MODULUS
        giants += 1
    return giants * stride + babies[key]


def part1(keys: list[int]) -> int:
    """Find the encryption key."""
    card, door = keys
    return pow(door, loop_size(card), MODULUS)


def fair_input(text: str) -> bool:
    """The keys differ, and neither loop size is 0."""
    card, door = parse(text)
    return card != door and 1 not in (card, door)


def random_input(random: "Random", size: int) -> str:
    """Make keys with small loop sizes, which even a slow search finds."""
    return "\n".join(str(pow(SUBJECT, loops, MODULUS)) for loops in random.sample(range(2, 8 * size), 2))
