"""Binary Diagnostic: in the joined report a column is one slice, and epsilon is gamma with its bits flipped.

The ratings filter the report bit by bit. What is left shrinks by about half each time, so the whole
search costs about two passes.

The rules leave two cases open. A tie in part 1 is refused, since right solutions settle it either way. A bit
on which all the candidates for the CO2 rating agree has no rarer value, so it rules none of them out.
"""

from itertools import pairwise
from typing import TYPE_CHECKING

from sleigh.toolkit import grid_rows

if TYPE_CHECKING:
    from random import Random

REAL_WIDTH = 12


def parse(text: str) -> list[str]:
    return grid_rows(text, allowed="01")


def part1(report: list[str]) -> int:
    """Multiply the gamma rate by the epsilon rate."""
    width, bits = len(report[0]), "".join(report)
    gamma = ""
    for column in range(width):
        ones = bits[column::width].count("1")
        if 2 * ones == len(report):
            raise ValueError(f"column {column + 1} has no most common bit")
        gamma += "1" if 2 * ones > len(report) else "0"
    epsilon = gamma.translate(str.maketrans("01", "10"))
    return int(gamma, 2) * int(epsilon, 2)


def rating(numbers: list[str], *, most_common: bool) -> int:
    for column in range(len(numbers[0])):
        zeros = [number for number in numbers if number[column] == "0"]
        ones = [number for number in numbers if number[column] == "1"]
        common, rare = (ones, zeros) if len(ones) >= len(zeros) else (zeros, ones)
        numbers = common if most_common or not rare else rare
    return int(numbers[0], 2)  # If several are left, they are equal.


def part2(report: list[str]) -> int:
    """Multiply the oxygen generator rating by the CO2 scrubber rating."""
    return rating(report, most_common=True) * rating(report, most_common=False)


def fair_input(text: str) -> bool:
    """The numbers are distinct and have 12 bits. Each column has both bits, and no tie.

    Solutions count on seeing both bits among the candidates for a rating. For CO2 they always do. For
    oxygen they do in the first eight columns, where a real report still has many candidates.
    """
    report = parse(text)
    if len(report[0]) != REAL_WIDTH or len(set(report)) != len(report):
        return False
    if any(
        2 * column.count("1") in (0, len(report), 2 * len(report)) for column in zip(*report, strict=True)
    ):
        return False
    oxygen, co2 = (f"{rating(report, most_common=common):0{REAL_WIDTH}b}" for common in (True, False))
    return narrows_down(report, co2) and narrows_down(report, oxygen[:8])


def narrows_down(report: list[str], bits: str) -> bool:
    """Does each of the bits rule out some number, until only one is left?"""
    left = [sum(number.startswith(bits[:length]) for number in report) for length in range(len(bits) + 1)]
    return all(after < before for before, after in pairwise(left) if before > 1)


def random_input(random: "Random", size: int) -> str:
    """Make a report with an odd count of numbers, since that rules out a tie in part 1."""
    count = min(2 * size + 1, 999)
    while True:
        text = "\n".join(f"{number:0{REAL_WIDTH}b}" for number in random.sample(range(2**REAL_WIDTH), count))
        if fair_input(text):
            return text
