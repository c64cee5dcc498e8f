"""Flawed Frequency Transmission: the pattern is made of long runs, and running totals add up a run at once.

In the second half of the signal the pattern is just zeros and then ones, so a phase replaces each digit by
the sum from there to the end. After n phases, the digit k places further on has been added in
comb(k + n - 1, k) times. By Lucas's theorem those weights repeat modulo a prime p, with any power of p from
n upwards as a period. Their values modulo 2 and 5 give the last digit.

The statement does not promise that the message lies in the second half. Any other offset is refused.
"""

from math import comb
from typing import TYPE_CHECKING

import numpy as np

from sleigh.toolkit import one_line
from sleigh.toolkit.arrays import Integers, digit_grid

if TYPE_CHECKING:
    from random import Random

OFFSET_DIGITS, MESSAGE_DIGITS = 7, 8


def parse(text: str) -> Integers:
    signal = digit_grid(one_line(text)).ravel().astype(np.int64)
    if len(signal) < MESSAGE_DIGITS:
        raise ValueError(f"line 1: expected at least {MESSAGE_DIGITS} digits")
    return signal


def part1(signal: Integers, *, phases: int = 100) -> str:
    """Find the first eight digits after `phases` phases."""
    size = len(signal)
    # The pattern for the nth digit has runs of length n, which are by turns added and taken away.
    runs = [
        (length - 1, start, min(start + length, size), (-1) ** index)
        for length in range(1, size + 1)
        for index, start in enumerate(range(length - 1, size, 2 * length))
    ]
    owners, starts, stops, signs = np.array(runs).T
    for _ in range(phases):
        totals = np.concatenate(([0], signal.cumsum()))
        sums = np.zeros(size, dtype=np.int64)
        np.add.at(sums, owners, signs * (totals[stops] - totals[starts]))
        signal = np.abs(sums) % 10
    return "".join(map(str, signal[:MESSAGE_DIGITS]))


def weights_modulo(prime: int, phases: int, count: int) -> Integers:
    period = prime
    while period < phases:
        period *= prime
    return np.resize([comb(k + phases - 1, k) % prime for k in range(period)], count)


def part2(signal: Integers, *, phases: int = 100, repeats: int = 10_000) -> str:
    """Find the message in the repeated signal."""
    if phases < 1:
        raise ValueError(f"phases must be 1 or more, not {phases}")
    offset = int("".join(map(str, signal[:OFFSET_DIGITS])))
    size = len(signal) * repeats
    if not size // 2 <= offset <= size - MESSAGE_DIGITS:
        raise ValueError(f"line 1: expected a message in the second half of {size} digits, not at {offset}")
    tail = np.resize(np.roll(signal, -offset), size - offset)
    # 5 is 1 modulo 2 and 0 modulo 5, and 6 is the other way round.
    weights = 5 * weights_modulo(2, phases, len(tail)) + 6 * weights_modulo(5, phases, len(tail))
    sums = [tail[place:] @ weights[: len(tail) - place] for place in range(MESSAGE_DIGITS)]
    return "".join(str(each % 10) for each in sums)


def fair_input(text: str, *, part: int = 1, repeats: int = 10_000) -> bool:
    """In part 2 the message lies well within the second half of the repeated signal."""
    size = len(parse(text)) * repeats
    return part == 1 or size // 2 < int(text[:OFFSET_DIGITS]) <= size - MESSAGE_DIGITS


def random_input(random: "Random", size: int, *, part: int = 2, repeats: int = 10_000) -> str:
    """Make a short signal. For part 2 its message lies near the end, as in real ones."""
    length = min(2 * size + 6, 1000)
    if part == 1:
        return "".join(random.choices("0123456789", k=length))
    length = max(length, 24 // repeats)  # The second half must have room for the message.
    last = length * repeats - MESSAGE_DIGITS
    offset = random.randint(last * 9 // 10, last)
    return f"{offset:07}" + "".join(random.choices("0123456789", k=length - OFFSET_DIGITS))
