"""Encoding Error: a stretch of numbers has the right sum when two running totals differ by that sum.

So one pass finds the stretch: at each running total, look up whether the total that is lower by the invalid
number came earlier. Part 1 is the same kind of lookup, for the partner of each recent number.
"""

from contextlib import suppress
from itertools import accumulate, combinations
from typing import TYPE_CHECKING

from sleigh.toolkit import match_lines

if TYPE_CHECKING:
    from random import Random


def parse(text: str) -> list[int]:
    return [int(line[0]) for line in match_lines(text, r"[1-9]\d*", like="38")]


def invalid_index(numbers: list[int], preamble: int) -> int:
    if preamble < 2:
        raise ValueError(f"preamble must be 2 or more, not {preamble}")
    for index in range(preamble, len(numbers)):
        number, recent = numbers[index], set(numbers[index - preamble : index])
        if not any(number - each in recent and 2 * each != number for each in recent):
            return index
    raise ValueError(f"expected a number that is not the sum of two of the {preamble} before it")


def part1(numbers: list[int], *, preamble: int = 25) -> int:
    """Find the first number that is not the sum of two different recent ones."""
    return numbers[invalid_index(numbers, preamble)]


def part2(numbers: list[int], *, preamble: int = 25) -> int:
    """Add the smallest and largest number in the stretch that sums to the invalid number."""
    invalid = part1(numbers, preamble=preamble)
    # The numbers are positive, so no running total comes twice.
    index_of = {total: index for index, total in enumerate(accumulate(numbers, initial=0))}
    stretches = [
        numbers[index_of[total - invalid] : end]
        for total, end in index_of.items()
        if total - invalid in index_of
    ]
    weaknesses = {min(stretch) + max(stretch) for stretch in stretches if len(stretch) > 1}
    if len(weaknesses) != 1:
        raise ValueError(f"expected one stretch of numbers that sum to {invalid}, found {len(weaknesses)}")
    return weaknesses.pop()


def fair_input(text: str, *, preamble: int = 25) -> bool:
    """The invalid number is new, is not the last, and is not even the sum of two equal recent numbers."""
    numbers = parse(text)
    index = invalid_index(numbers, preamble)
    sums = map(sum, combinations(numbers[index - preamble : index], 2))
    return index < len(numbers) - 1 and numbers[index] not in [*numbers[:index], *sums]


def random_input(random: "Random", size: int, *, preamble: int = 25) -> str:
    """Follow a preamble with valid numbers, the sum of a stretch that no pair makes, and a valid one."""
    if preamble < 2:
        raise ValueError(f"preamble must be 2 or more, not {preamble}")
    while True:
        numbers = random.sample(range(1, 2 * preamble + 3), preamble)
        for _ in range(size):
            numbers.append(sum(random.sample(sorted(set(numbers[-preamble:])), 2)))
        start = random.randrange(len(numbers) - 2)
        invalid = sum(numbers[start : random.randint(start + 3, len(numbers))])
        if invalid not in [*numbers, *map(sum, combinations(numbers[-preamble:], 2))]:
            numbers += [invalid, invalid + numbers[-1]]
            with suppress(ValueError):  # Another stretch may have the same sum.
                part2(numbers, preamble=preamble)
                return "\n".join(map(str, numbers))
