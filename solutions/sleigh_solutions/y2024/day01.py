"""Historian Hysteria: sorting both lists lines up the pairs, and a tally of one list scores the other."""

from collections import Counter
from typing import TYPE_CHECKING, NamedTuple

from sleigh.toolkit import match_lines

if TYPE_CHECKING:
    from random import Random


class Lists(NamedTuple):
    left: list[int]
    right: list[int]


def parse(text: str) -> Lists:
    lines = match_lines(text, r"(\d+) +(\d+)", like="12   7")
    return Lists([int(line[1]) for line in lines], [int(line[2]) for line in lines])


def part1(lists: Lists) -> int:
    """Find the total distance between the lists."""
    return sum(abs(left - right) for left, right in zip(sorted(lists.left), sorted(lists.right), strict=True))


def part2(lists: Lists) -> int:
    """Find their similarity score."""
    appearances = Counter(lists.right)
    return sum(location * appearances.get(location, 0) for location in lists.left)


def fair_input(text: str) -> bool:
    """There are two lines or more, three spaces part the lists, and all IDs have equally many digits."""
    rows = [line.split("   ") for line in text.split("\n")]
    return len(rows) > 1 and len({len(number) for left, right in rows for number in (left, right)}) == 1


def random_input(random: "Random", size: int) -> str:
    """Draw both lists from a few IDs, so that some are in both and some come several times."""
    digits = random.randint(1, min(size, 5))
    ids = [random.randrange(10 ** (digits - 1), 10**digits) for _ in range(size + 2)]
    return "\n".join(f"{random.choice(ids)}   {random.choice(ids)}" for _ in range(size + 1))
