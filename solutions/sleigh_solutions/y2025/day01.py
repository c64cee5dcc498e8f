"""Secret Entrance: unroll the dial into a number line, on which every multiple of 100 is a zero.

A rotation then clicks through a stretch of numbers, which leaves out its start and includes its end. Two
divisions count the multiples in that stretch, however many turns it makes.
"""

from itertools import accumulate, pairwise

from sleigh.toolkit import match_lines

NUMBERS, START = 100, 50


def parse(text: str) -> list[int]:
    """Return the dial's place on the number line at the start, and after each rotation."""
    lines = match_lines(text, r"([LR])(\d+)", like="L27")
    return list(
        accumulate((int(line[2]) if line[1] == "R" else -int(line[2]) for line in lines), initial=START)
    )


def zeros_passed(before: int, after: int) -> int:
    lowest, highest = (before + 1, after) if after >= before else (after, before - 1)
    return highest // NUMBERS - (lowest - 1) // NUMBERS


def part1(places: list[int]) -> int:
    """Count the rotations that end at zero."""
    return sum(place % NUMBERS == 0 for place in places)


def part2(places: list[int]) -> int:
    """Count the clicks that reach zero."""
    return sum(zeros_passed(before, after) for before, after in pairwise(places))


def fair_input(text: str) -> bool:
    """Every rotation moves the dial."""
    return all(before != after for before, after in pairwise(parse(text)))
