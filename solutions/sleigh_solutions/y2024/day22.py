"""Monkey Market: the buyers never affect each other, so one array of secrets evolves for all of them.

Read the plain variant first: it follows one buyer at a time, and keeps the sequences in a dictionary.

Here the four changes before a price, read as a number in base 19, index a table of bananas. A buyer pays into
it by one `+=`. Where an index repeats, numpy keeps only the last sum, so the day is read backwards in time:
then a sequence that comes twice earns just its earliest price, as the monkey would have it.
"""

from collections.abc import Iterator
from typing import TYPE_CHECKING

import numpy as np

from sleigh.toolkit import int_list
from sleigh.toolkit.arrays import Integers

if TYPE_CHECKING:
    from random import Random

PRUNE = 2**24 - 1
CHANGES = 19  # From -9 to 9.
MOST_STEPS = 20_000  # Part 2 holds every price of the day.


def parse(text: str) -> list[int]:
    buyers = int_list(text)
    for line, secret in enumerate(buyers, start=1):
        if not 0 <= secret < 2**32:
            raise ValueError(f"line {line}: expected a secret from 0 to {2**32 - 1}, found {secret}")
    return buyers


def evolve(buyers: list[int], steps: int) -> Iterator[Integers]:
    """Yield the buyers' first secrets, and then their secrets after each step."""
    if not 0 <= steps <= MOST_STEPS:
        raise ValueError(f"steps must be from 0 to {MOST_STEPS}, not {steps}")
    secrets: Integers = np.array(buyers, np.int64)
    yield secrets
    for _ in range(steps):
        secrets = (secrets ^ (secrets << 6)) & PRUNE
        secrets = (secrets ^ (secrets >> 5)) & PRUNE
        secrets = (secrets ^ (secrets << 11)) & PRUNE
        yield secrets


def part1(buyers: list[int], *, steps: int = 2000) -> int:
    """Add up the buyers' last secrets."""
    for secrets in evolve(buyers, steps):
        last = secrets
    return int(last.sum())


def part2(buyers: list[int], *, steps: int = 2000) -> int:
    """Find the most bananas that one sequence of four changes can get."""
    by_time = np.array([(secrets % 10).astype(np.int8) for secrets in evolve(buyers, steps)])
    bananas = np.zeros(CHANGES**4, np.int64)
    for day in by_time.T:
        prices = day[::-1].astype(np.int64)
        changes = prices[:-1] - prices[1:] + 9
        pairs = changes[:-1] * CHANGES + changes[1:]
        sequences = pairs[:-2] * CHANGES**2 + pairs[2:]
        bananas[sequences] += prices[:-4]
    return int(bananas.max())


def fair_input(text: str, *, steps: int = 2000) -> bool:
    """No secret is 0 or needs pruning, and there are steps enough for four changes.

    Short secrets differ. Among thousands of long ones, two may be alike by chance.
    """
    buyers = parse(text)
    short = [secret for secret in buyers if secret < 100_000]
    return steps >= 4 and len(set(short)) == len(short) and all(0 < secret <= PRUNE for secret in buyers)


def random_input(random: "Random", size: int) -> str:
    """Make a few buyers. Most secrets are short, but the last may be long, and may come twice."""
    buyers = random.sample(range(1, 100 * size), size + 1)
    if random.random() < 0.3:
        buyers[-1:] = [random.randint(100_000, PRUNE)] * random.randint(1, 2)
    return "\n".join(map(str, buyers))
