"""Gift Shop: a repeated block of digits is a multiple of a number like 10101, so the IDs sum as a series.

Read the plain variant first: it tries every ID.

    474747 = 47 * 10101

In part 2 an ID may repeat in several ways: 555555 has blocks of one, two and three digits. To count it once,
each ID is put down to its shortest block. The sum for a block length is then that of all its IDs, less the
sums for the shorter lengths that divide it.
"""

from itertools import pairwise
from typing import TYPE_CHECKING

from sleigh.toolkit import match_lines

if TYPE_CHECKING:
    from random import Random


RANGE = r"[1-9]\d{0,99}-[1-9]\d{0,99}"

Ranges = list[tuple[int, int]]


def parse(text: str) -> Ranges:
    """Return the first and last ID of each range. The list may be wrapped after a comma."""
    ranges = []
    lines = match_lines(text, rf"{RANGE}(?:,{RANGE})*,?", like="40-70,1200-1350")
    for number, line in enumerate(lines, start=1):
        for item in line[0].rstrip(",").split(","):
            first, last = map(int, item.split("-"))
            if first > last:
                raise ValueError(f"line {number}: the range {item} runs backwards")
            ranges.append((first, last))
    return ranges


def repeats_sum(ranges: Ranges, digits: int, block: int) -> int:
    """Add up the IDs of so many digits that repeat a block of this length."""
    multiplier = int("1".zfill(block) * (digits // block))
    total = 0
    for first, last in ranges:
        lowest = max((first + multiplier - 1) // multiplier, 10 ** (block - 1))
        highest = min(last // multiplier, 10**block - 1)
        if lowest <= highest:
            total += multiplier * (lowest + highest) * (highest - lowest + 1) // 2
    return total


def most_digits(ranges: Ranges) -> int:
    return max(len(str(last)) for _, last in ranges)


def part1(ranges: Ranges) -> int:
    """Add up the IDs that are one block twice."""
    return sum(repeats_sum(ranges, digits, digits // 2) for digits in range(2, most_digits(ranges) + 1, 2))


def part2(ranges: Ranges) -> int:
    """Add up the IDs that are one block at least twice."""
    total = 0
    for digits in range(2, most_digits(ranges) + 1):
        by_shortest_block: dict[int, int] = {}
        for block in range(1, digits):
            if digits % block == 0:
                counted = sum(part for shorter, part in by_shortest_block.items() if block % shorter == 0)
                by_shortest_block[block] = repeats_sum(ranges, digits, block) - counted
        total += sum(by_shortest_block.values())
    return total


def fair_input(text: str) -> bool:
    """The ranges are on one line and do not overlap. Within each, the IDs gain at most one digit."""
    ranges = parse(text)
    return (
        text == ",".join(f"{first}-{last}" for first, last in ranges)
        and all(last < following for (_, last), (following, _) in pairwise(sorted(ranges)))
        and all(len(str(last)) - len(str(first)) <= 1 for first, last in ranges)
    )


def random_input(random: "Random", size: int) -> str:
    """Put short ranges at or beside IDs that repeat a block, and where the IDs gain a digit."""
    ranges: list[str] = []
    while len(ranges) <= min(size // 2, 30):
        digits = random.randint(1, min(2 * size + 2, 10))
        block = random.choice([length for length in range(1, max(digits, 2)) if digits % length == 0])
        repeated = int(str(random.randrange(10 ** (block - 1), 10**block)) * (digits // block))
        middle = random.choice([repeated, repeated, repeated, 10 ** (digits - 1)])
        below, above = (random.choice([-1, 0, 0, 1, random.randint(2, 20 * size)]) for _ in range(2))
        first, last = max(middle - below, 1), middle + above
        if first < last and fair_input(",".join([*ranges, f"{first}-{last}"])):
            ranges.append(f"{first}-{last}")
    return ",".join(ranges)
