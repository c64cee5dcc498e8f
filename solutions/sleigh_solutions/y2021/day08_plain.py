"""Seven Segment Search: a pattern's length, and how much it shares with the 1 and the 4, tell its digit.

Crossing the wires changes none of those three counts, so the wiring itself is never needed.
"""

from typing import NamedTuple

from sleigh.toolkit import match_lines

BY_LENGTH = {2: 1, 3: 7, 4: 4, 7: 8}

# The keys are a pattern's length, and the numbers of segments that it shares with the 1 and with the 4.
BY_OVERLAPS = {(5, 1, 2): 2, (5, 2, 3): 3, (5, 1, 3): 5, (6, 2, 3): 0, (6, 1, 3): 6, (6, 2, 4): 9}


class Entry(NamedTuple):
    patterns: list[set[str]]
    output: list[set[str]]


def parse(text: str) -> list[Entry]:
    text = text.replace("|\n", "| ")  # The puzzle's page wraps its entries.
    like = "abcefg cf acdeg acdfg bcdf abdfg abdefg acf abcdefg abcdfg | cf acf bcdf cf"
    lines = match_lines(text, r"((?:[a-g]{2,7} ){10})\|((?: [a-g]{2,7}){4})", like)
    return [Entry(list(map(set, line[1].split())), list(map(set, line[2].split()))) for line in lines]


def part1(entries: list[Entry]) -> int:
    """Count the 1s, 4s, 7s and 8s on the displays."""
    return sum(len(pattern) in BY_LENGTH for entry in entries for pattern in entry.output)


def digit_of(pattern: set[str], one: set[str], four: set[str]) -> int:
    if len(pattern) in BY_LENGTH:
        return BY_LENGTH[len(pattern)]
    overlaps = len(pattern), len(pattern & one), len(pattern & four)
    if overlaps not in BY_OVERLAPS:
        raise ValueError(f"the pattern {''.join(sorted(pattern))} is no digit")
    return BY_OVERLAPS[overlaps]


def part2(entries: list[Entry]) -> int:
    """Add up the displays' values."""
    total = 0
    for patterns, output in entries:
        one, _, four, *_ = sorted(patterns, key=len)  # The 7 lies between them.
        total += int("".join(str(digit_of(pattern, one, four)) for pattern in output))
    return total
