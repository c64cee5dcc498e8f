"""Cafeteria: once the ranges are sorted and merged, no ID is in two of them.

Read the plain variant first: it compares each ingredient with each range.

Their lengths can then be added, and a binary search finds the only range that might hold an ingredient.
"""

from bisect import bisect_right
from typing import TYPE_CHECKING, NamedTuple

from sleigh.toolkit import match_lines, merged

if TYPE_CHECKING:
    from random import Random


class Database(NamedTuple):
    fresh: list[range]
    available: list[int]


def parse(text: str) -> Database:
    """Read the ranges and the ingredients. Part 2 can do without the ingredients."""
    head, _, tail = text.partition("\n\n")
    ranges = []
    for number, line in enumerate(match_lines(head, r"(\d+)-(\d+)", like="20-45"), start=1):
        first, last = map(int, line.groups())
        if first > last:
            raise ValueError(f"line {number}: the range {line[0]} runs backwards")
        ranges.append(range(first, last + 1))
    lines = match_lines(tail, r"\d+", like="31", first_line=len(ranges) + 2) if tail else []
    return Database(merged(ranges), [int(line[0]) for line in lines])


def part1(database: Database) -> int:
    """Count the available ingredients that are fresh."""
    fresh, available = database
    if not available:
        raise ValueError("expected a blank line and the available ingredients after the ranges")
    starts = [each.start for each in fresh]
    # An ID below every range gets the index -1, and it is not in the last range either.
    return sum(ingredient in fresh[bisect_right(starts, ingredient) - 1] for ingredient in available)


def part2(database: Database) -> int:
    """Count all the IDs that are fresh."""
    return sum(each.stop - each.start for each in database.fresh)


def fair_input(text: str) -> bool:
    """There are ingredients, and no ID is 0."""
    fresh, available = parse(text)
    return min(available, default=0) > 0 and fresh[0].start > 0


def random_input(random: "Random", size: int) -> str:
    """Draw from a few IDs, so that ranges repeat, nest, touch or hold one ID. Some IDs are very long."""
    base = 10**14 if size > 1 and random.random() < 0.2 else 0
    ids = range(base + 1, base + 6 * size + 7)
    ends = random.sample(ids, 2 * size + 2)
    ranges = [sorted(random.choices(ends, k=2)) for _ in range(size + 1)]
    available = random.sample(ids, size + 2)
    return "\n".join([*(f"{first}-{last}" for first, last in ranges), "", *map(str, available)])
