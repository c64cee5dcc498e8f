"""Report Repair: with the entries sorted, a search for a sum can stop as soon as an entry is too large.

The smallest of three entries that make 2020 is at most a third of it, and few entries are that small. Each
choice leaves the same problem with one entry fewer.
"""

from collections.abc import Iterator

from sleigh.toolkit import int_list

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
    """Every entry is positive and below 2020, and none is repeated."""
    entries = parse(text)
    return entries[0] > 0 and entries[-1] < YEAR and len(set(entries)) == len(entries)
