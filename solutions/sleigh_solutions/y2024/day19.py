"""Linen Layout: each towel that ends at a stripe brings along the ways to make what came before it.

Read the plain variant first: it recurses on the rest of a design.

So one pass along a design counts the ways to make each of its beginnings. There are hundreds of towels, but
they are short: it is quicker to look up the last few stripes in a set than to try every towel.
"""

from typing import TYPE_CHECKING

from sleigh.toolkit import blocks, match_lines

if TYPE_CHECKING:
    from random import Random


def parse(text: str) -> list[int]:
    """Count the arrangements of each design. A towel that is listed twice is one pattern."""
    towel_text, design_text = blocks(text, count=2)
    if "\n" in towel_text:
        raise ValueError("line 2: expected a blank line after the towels")
    match_lines(towel_text, r"[wubrg]+(?:, [wubrg]+)*", like="w, ub, rgg")
    towels = set(towel_text.split(", "))
    designs = match_lines(design_text, r"[wubrg]+", like="ubwrgg", first_line=3)
    return [arrangements(design[0], towels) for design in designs]


def arrangements(design: str, towels: set[str]) -> int:
    longest = max(map(len, towels))
    ways = [1]  # For each beginning of the design, by its length.
    for end in range(1, len(design) + 1):
        starts = range(max(end - longest, 0), end)
        ways.append(sum(ways[start] for start in starts if design[start:end] in towels))
    return ways[-1]


def part1(ways: list[int]) -> int:
    """Count the designs that are possible."""
    return len(ways) - ways.count(0)


def part2(ways: list[int]) -> int:
    """Add up the ways to make each design."""
    return sum(ways)


def fair_input(text: str) -> bool:
    """There are two towels or more, and no towel or design is listed twice."""
    towel_text, design_text = blocks(text, count=2)
    towels, designs = towel_text.split(", "), design_text.split("\n")
    return len(set(towels)) == len(towels) > 1 and len(set(designs)) == len(designs)


def random_input(random: "Random", size: int) -> str:
    """Use few colours, so that towels overlap. Designs are rows of towels, and some have a stripe more."""
    colours = random.sample("wubrg", min(2 + size // 4, 5))
    towels: list[str] = []
    while len(towels) < min(size + 2, 200):
        towel = "".join(random.choices(colours, k=random.randint(1, min(size + 2, 8))))
        if towel not in towels and towel != colours[0]:  # As in real inputs, one colour has no towel alone.
            towels.append(towel)
    designs = []
    for _ in range(1 + size // 2):
        pieces = random.choices(towels, k=random.randint(1, min(size + 2, 8)))
        if random.random() < 0.4:
            pieces.insert(random.randint(0, len(pieces)), colours[0])
        designs.append("".join(pieces))
    return "\n".join([", ".join(towels), "", *dict.fromkeys(designs)])
