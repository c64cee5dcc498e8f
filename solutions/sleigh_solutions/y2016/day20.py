"""Firewall Rules: once the blocked ranges are sorted and merged, the allowed addresses are the gaps."""

from itertools import pairwise
from typing import TYPE_CHECKING

from sleigh.toolkit import match_lines, merged

if TYPE_CHECKING:
    from random import Random

HIGHEST = 2**32 - 1


def parse(text: str, *, highest: int = HIGHEST) -> list[range]:
    """Return the ranges of allowed addresses, in order."""
    blocked = [range(-1, 0), range(highest + 1, highest + 2)]  # These close the gaps at both ends.
    for number, line in enumerate(match_lines(text, r"(\d+)-(\d+)", like="30-75"), start=1):
        first, last = int(line[1]), int(line[2])
        if not first <= last <= highest:
            raise ValueError(f"line {number}: expected a range that goes upwards, to {highest} at most")
        blocked.append(range(first, last + 1))
    return [range(before.stop, after.start) for before, after in pairwise(merged(blocked))]


def part1(allowed: list[range]) -> int:
    """Find the lowest address that is not blocked."""
    if not allowed:
        raise ValueError("every address is blocked")
    return allowed[0].start


def part2(allowed: list[range]) -> int:
    """Count the addresses that are not blocked."""
    return sum(map(len, allowed))


def fair_input(text: str, *, highest: int = HIGHEST) -> bool:
    """Some addresses are allowed, but only a few, and neither the lowest nor the highest."""
    allowed = parse(text, highest=highest)
    return 0 < part2(allowed) < 100_000 and allowed[0].start > 0 and allowed[-1].stop <= highest


def random_input(random: "Random", size: int, *, highest: int = HIGHEST) -> str:
    """Cover all but a few small addresses, with ranges that overlap, touch and nest."""
    top = max(min(9 * size, highest - 1), 1)
    allowed = sorted(random.sample(range(1, top + 1), min((size + 1) // 2, top)))
    lines = []
    for before, after in pairwise([-1, *allowed, highest + 1]):
        first = start = before + 1
        while start < after:
            last = random.choice([after - 1, random.randint(start, min(after - 1, start + 9))])
            lines.append(f"{random.choice([start, random.randint(first, start)])}-{last}")
            if random.random() < 0.3:
                lines.append(f"{start}-{random.randint(start, min(last, start + 9))}")
            start = last + 1
    random.shuffle(lines)
    return "\n".join(lines)
