"""Explosives in Cyberspace: a letter appears as often as the product of the markers that cover it.

    (8x2)(2x3)ABC
         --------  twice
              --   three times, so A and B count 6 each, and C counts 2

So nothing need be expanded. Version two leans on the sections nesting, which the statement does not promise.
A marker that reaches out of the section around it is refused.
"""

import re
from typing import TYPE_CHECKING

from sleigh.toolkit import match_lines

if TYPE_CHECKING:
    from random import Random

MARKER = re.compile(r"\((\d+)x(\d+)\)")


def parse(text: str) -> str:
    match_lines(text, r"(?:[A-Za-z ]|\(\d+x\d+\))+", like="HO(2x3)HO")
    return "".join(text.split())


def decompressed_length(file: str, *, markers_nest: bool) -> int:
    length = at = 0
    sections = [(len(file), 1)]  # Each open section has an end, and the number of times that it appears.
    while sections:
        end, copies = sections[-1]
        marker = MARKER.search(file, at) if markers_nest or len(sections) == 1 else None
        if not marker or marker.start() >= end:
            length += (end - at) * copies
            at = end
            sections.pop()
            continue
        length += (marker.start() - at) * copies
        at = marker.end()
        if at + int(marker[1]) > end:
            raise ValueError(f"character {marker.start() + 1}: {marker[0]} reaches past the data around it")
        sections.append((at + int(marker[1]), copies * int(marker[2])))
    return length


def part1(file: str) -> int:
    """Find the length when markers inside a repeated section are plain data."""
    return decompressed_length(file, markers_nest=False)


def part2(file: str) -> int:
    """Find the length when they are expanded too."""
    return decompressed_length(file, markers_nest=True)


def fair_input(text: str) -> bool:
    """The file is one line of capitals and markers. The sections nest, and no marker holds a zero."""
    return bool(re.fullmatch(r"(?:[A-Z]|\([1-9]\d*x[1-9]\d*\))+", text)) and part2(text) > 0


def random_input(random: "Random", size: int) -> str:
    if size > 1 and random.random() < 0.5:
        return random_input(random, size // 2) + random_input(random, size - size // 2)
    data = random_input(random, size - 1) if size > 1 else "ABCDEFGHIJKL"[: random.choice([1, 2, 3, 12])]
    return f"{random.choice(['', '', 'Z'])}({len(data)}x{random.randint(1, 15)}){data}"
