"""Corruption Checksum: in a sorted row the extremes are the ends, and a divisor precedes its multiple."""

from itertools import combinations
from typing import TYPE_CHECKING

from sleigh.toolkit import ints, match_lines

if TYPE_CHECKING:
    from random import Random


def parse(text: str) -> list[list[int]]:
    lines = match_lines(text, r"[1-9]\d*(?:[ \t]+[1-9]\d*)*", like="12 7 36")
    return [sorted(ints(line[0])) for line in lines]


def quotients(row: list[int]) -> list[int]:
    return [large // small for small, large in combinations(row, 2) if large % small == 0]


def part1(rows: list[list[int]]) -> int:
    """Sum the gaps between each row's largest and smallest value."""
    return sum(row[-1] - row[0] for row in rows)


def part2(rows: list[list[int]]) -> int:
    """Sum each row's only whole quotient."""
    total = 0
    for line, row in enumerate(rows, start=1):
        found = quotients(row)
        if len(found) != 1:
            raise ValueError(f"line {line}: expected one pair that divides evenly, found {len(found)}")
        total += found[0]
    return total


def fair_input(text: str) -> bool:
    """The rows are of one length, and each has a single pair that divides evenly, of unequal numbers."""
    rows = parse(text)
    return all(len(row) == len(set(row)) == len(rows[0]) and len(quotients(row)) == 1 for row in rows)


def random_input(random: "Random", size: int) -> str:
    """Make rows of numbers with different lengths, each row around one number and a multiple of it."""
    width = min(size + 2, 16)
    lines: list[str] = []
    while len(lines) < min(size, 16):
        most = random.choice([4, 40, 400]) * width
        divisor = random.randint(2, most // 3)
        row = [divisor, divisor * random.randint(2, 12)]
        for number in random.sample(range(2, most), min(most - 2, 4 * width)):
            if len(row) < width and all(number % other and other % number for other in row):
                row.append(number)
        if len(row) == width:
            lines.append("\t".join(map(str, random.sample(row, width))))
    return "\n".join(lines)
