"""Report Repair: with the entries sorted, a search for a sum can stop as soon as an entry is too large.

Read the plain variant first: it looks each partner up in a set.

The smallest of three entries that make 2020 is at most a third of it, and few entries are that small. Each
choice leaves the same problem with one entry fewer.
"""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from sleigh.toolkit import int_list

if TYPE_CHECKING:
    from random import Random

YEAR = 2020


def parse(text: str) -> list[int]:
    return sorted(int_list(text))


def products(entries: list[int], count: int, total: int) -> Iterator[int]:
    """Yield the product of each choice of `count` entries that add up to `total`."""
    if count == 1:
        if total in entries:
            yield total
        return
    for index, smallest in enumerate(entries):
        if smallest * count > total:
            return
        for product in products(entries[index + 1 :], count - 1, total - smallest):
            yield smallest * product


def only_product(entries: list[int], count: int) -> int:
    found = set(products(entries, count, YEAR))
    if len(found) != 1:
        raise ValueError(f"expected one choice of {count} entries that sum to {YEAR}, found {len(found)}")
    return found.pop()


def part1(entries: list[int]) -> int:
    """Multiply the two entries that sum to 2020."""
    return only_product(entries, 2)


def part2(entries: list[int]) -> int:
    """Multiply the three that do."""
    return only_product(entries, 3)


def fair_input(text: str) -> bool:
    """The entries are distinct, positive and below 2020. Each part has one sum, even if entries may recur."""
    entries = parse(text)
    return (
        entries[0] > 0
        and entries[-1] < YEAR
        and len(set(entries)) == len(entries)
        and all(len(list(products(entries, count, YEAR))) == 1 for count in (2, 3))
        and not any(YEAR - 2 * entry in [0, *entries] for entry in entries)
    )


def random_input(random: "Random", size: int) -> str:
    """Hide a pair and a triple among large entries, which seldom make another sum."""
    while True:
        one, two, three = (random.randint(1, random.choice([99, 999])) for _ in range(3))
        entries = [one, YEAR - one, two, three, YEAR - two - three]
        entries += random.sample(range(YEAR // 2 + 1, YEAR), min(size - 1, 100))
        random.shuffle(entries)
        if fair_input(text := "\n".join(map(str, entries))):
            return text
