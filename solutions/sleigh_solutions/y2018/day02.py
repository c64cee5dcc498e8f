"""Inventory Management System: two IDs differ at one place alone if they are equal once it is cut out.

So for each place, cut it out of every ID and look for a duplicate. No two IDs are ever compared.
"""

from collections import Counter
from string import ascii_lowercase

from sleigh.toolkit import grid_rows


def parse(text: str) -> list[str]:
    return grid_rows(text, allowed=ascii_lowercase)


def part1(boxes: list[str]) -> int:
    """Multiply the number of IDs that have a letter twice by the number that have one three times."""
    tallies = [set(Counter(box).values()) for box in boxes]
    return sum(2 in tally for tally in tallies) * sum(3 in tally for tally in tallies)


def part2(boxes: list[str]) -> str:
    """Find the letters that are common to the two IDs which differ at exactly one place."""
    distinct = set(boxes)
    found = set()
    for place in range(len(boxes[0])):
        rests = Counter(box[:place] + box[place + 1 :] for box in distinct)
        found |= {rest for rest, count in rests.items() if count > 1}
    if len(found) != 1:
        raise ValueError(f"expected one pair of IDs that differ at exactly one place, found {len(found)}")
    return found.pop()
