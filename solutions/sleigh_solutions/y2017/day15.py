"""Dueling Generators: the value n places on is this one times factor ** n, so values can be made in batches.

With a table of the factor's first few thousand powers, one multiplication of arrays turns the last value of
a batch into the whole of the next. A batch is small enough to stay in the processor's cache.

Division would take most of the time, but the modulus is only 1 short of 2 ** 31:

    product = high * 2**31 + low = high * MODULUS + (high + low)

So the quotient is `high`, and 1 more if `high + low` carries into bit 31. That is `(product + high) >> 31`.
It would be wrong only if `high + low` were the modulus itself, and no product is a multiple of that prime.
"""

from collections.abc import Iterator
from typing import TYPE_CHECKING

import numpy as np

from sleigh.toolkit import match_lines

if TYPE_CHECKING:
    from random import Random

FACTOR_A, FACTOR_B = 16807, 48271
MODULUS = 2**31 - 1
BATCH = 2**14

Values = np.ndarray[tuple[int, ...], np.dtype[np.uint16]]


def parse(text: str) -> tuple[int, int]:
    lines = match_lines(text, r"Generator ([AB]) starts with (\d+)", like="Generator A starts with 42")
    if [line[1] for line in lines] != ["A", "B"]:
        raise ValueError("expected a line for generator A, and then one for generator B")
    return int(lines[0][2]) % MODULUS, int(lines[1][2]) % MODULUS


def generate(value: int, factor: int) -> Iterator[Values]:
    """Yield the lowest 16 bits of a generator's values, in batches."""
    powers = np.array([factor], dtype=np.uint64)
    while len(powers) < BATCH:
        powers = np.append(powers, (powers * powers[-1]) % MODULUS)
    while True:
        products = powers * value  # Both are below 2 ** 31, so this cannot overflow.
        value = int(products[-1]) % MODULUS
        quotients = products >> 31
        quotients += products
        quotients >>= 31
        # The remainder is product - quotient * MODULUS, and in the lowest 16 bits MODULUS is -1.
        products += quotients
        yield products.astype(np.uint16)


def multiples(batches: Iterator[Values], divisor: int) -> Iterator[Values]:
    """Keep the multiples of a small power of two, which are the values whose lowest bits are clear."""
    return (batch.compress((batch & (divisor - 1)) == 0) for batch in batches)


def judge(from_a: Iterator[Values], from_b: Iterator[Values], pairs: int) -> int:
    if pairs < 0:
        raise ValueError(f"pairs must be 0 or more, not {pairs}")
    a, b = next(from_a), next(from_b)
    matches = 0
    while pairs:
        ready = min(len(a), len(b), pairs)
        matches += int(np.count_nonzero(a[:ready] == b[:ready]))
        pairs -= ready
        a = a[ready:] if ready < len(a) else next(from_a)
        b = b[ready:] if ready < len(b) else next(from_b)
    return matches


def part1(starts: tuple[int, int], *, pairs: int = 40_000_000) -> int:
    """Count the pairs whose lowest 16 bits match."""
    a, b = starts
    return judge(generate(a, FACTOR_A), generate(b, FACTOR_B), pairs)


def part2(starts: tuple[int, int], *, pairs: int = 5_000_000) -> int:
    """Count them when A offers only multiples of 4, and B only multiples of 8."""
    a, b = starts
    return judge(multiples(generate(a, FACTOR_A), 4), multiples(generate(b, FACTOR_B), 8), pairs)


def fair_input(text: str) -> bool:
    """Neither generator is stuck at zero."""
    return 0 not in parse(text)


def random_input(random: "Random", size: int) -> str:
    return "\n".join(
        f"Generator {name} starts with {random.randint(1, min(30 * size, 999))}" for name in "AB"
    )
