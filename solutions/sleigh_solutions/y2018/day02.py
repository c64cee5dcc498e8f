"""Inventory Management System: two IDs differ at one place alone if they are equal once it is cut out.

So for each place, cut it out of every ID and look for a duplicate. No two IDs are ever compared.
"""

from collections import Counter
from itertools import combinations
from string import ascii_lowercase
from typing import TYPE_CHECKING

from sleigh.toolkit import grid_rows

if TYPE_CHECKING:
    from random import Random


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


def fair_input(text: str) -> bool:
    """The IDs are distinct, just one pair differs at one place, and both counts of the checksum are used."""
    boxes = parse(text)
    differences = Counter(sum(map(str.__ne__, one, other)) for one, other in combinations(boxes, 2))
    return differences[0] == 0 and differences[1] == 1 and part1(boxes) > 0


def random_input(random: "Random", size: int) -> str:
    """Make IDs from a few letters, and add a copy of one with a letter changed."""
    length = min(size + 4, 26)
    while True:
        letters = random.sample(ascii_lowercase, length - 1)
        boxes = ["".join(random.choices(letters, k=length)) for _ in range(min(size + 1, 250))]
        place = random.randrange(length)
        boxes.append(boxes[0][:place] + random.choice(letters) + boxes[0][place + 1 :])
        random.shuffle(boxes)
        if fair_input(text := "\n".join(boxes)):
            return text
