"""Adapter Array: the ways to reach an adapter are the sum of the ways to reach the three ratings below it.

Joltage only rises along a chain, so the chain that uses every adapter is the sorted list, and the ways can be
counted in that order too.
"""

from collections import Counter
from itertools import accumulate, pairwise
from typing import TYPE_CHECKING

from sleigh.toolkit import int_list

if TYPE_CHECKING:
    from random import Random

STEPS = (1, 2, 3)


def parse(text: str) -> list[int]:
    """Return the whole chain, from the outlet to the device."""
    adapters = sorted(int_list(text))
    chain = [0, *adapters, adapters[-1] + 3]
    for lower, higher in pairwise(chain):
        if higher - lower not in STEPS:
            raise ValueError(f"expected an adapter 1 to 3 jolts above {lower}, but the next is {higher}")
    return chain


def differences(chain: list[int]) -> list[int]:
    return [higher - lower for lower, higher in pairwise(chain)]


def part1(chain: list[int]) -> int:
    """Multiply the number of 1-jolt differences by the number of 3-jolt differences."""
    return differences(chain).count(1) * differences(chain).count(3)


def part2(chain: list[int]) -> int:
    """Count the ways to connect the outlet to the device."""
    ways = Counter({0: 1})
    for joltage in chain[1:]:
        ways[joltage] = sum(ways[joltage - step] for step in STEPS)
    return ways[chain[-1]]


def fair_input(text: str) -> bool:
    """No difference is 2, the first is 1, and at most four differences of 1 come in a row."""
    steps = "".join(map(str, differences(parse(text))))
    return "2" not in steps and steps[0] == "1" and "11111" not in steps


def random_input(random: "Random", size: int) -> str:
    """Make runs of 1-jolt differences, with 3 jolts between them."""
    steps = [1] * random.randint(1, 4)
    for _ in range(size - 1):
        steps += [3] + [1] * random.randint(0, 4)
    return "\n".join(map(str, random.sample(list(accumulate(steps)), len(steps))))
