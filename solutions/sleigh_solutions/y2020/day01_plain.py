"""Report Repair: once one entry is chosen its partner is known, and a set tells at once whether it is there.

A third entry adds only a loop: each choice of the first leaves a search for a pair among the later ones.
"""

from sleigh.toolkit import int_list

YEAR = 2020


def parse(text: str) -> list[int]:
    return int_list(text)


def pair_product(entries: list[int], total: int) -> int | None:
    """Return the product of two entries that add up to `total`, or None if no two do."""
    seen = set()
    for entry in entries:
        if total - entry in seen:
            return entry * (total - entry)
        seen.add(entry)
    return None


def part1(entries: list[int]) -> int:
    """Multiply the two entries that sum to 2020."""
    product = pair_product(entries, YEAR)
    if product is None:
        raise ValueError(f"no two entries sum to {YEAR}")
    return product


def part2(entries: list[int]) -> int:
    """Multiply the three that do."""
    for index, first in enumerate(entries):
        product = pair_product(entries[index + 1 :], YEAR - first)
        if product is not None:
            return first * product
    raise ValueError(f"no three entries sum to {YEAR}")
