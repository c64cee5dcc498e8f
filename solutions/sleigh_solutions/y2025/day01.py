"""Secret Entrance: unroll the dial into a number line, on which every multiple of 100 is a zero.

A rotation then clicks through a stretch of numbers, which leaves out its start and includes its end. Two
divisions count the multiples in that stretch, however many turns it makes.
"""

from itertools import accumulate, pairwise
from typing import TYPE_CHECKING

from sleigh.toolkit import match_lines

if TYPE_CHECKING:
    from random import Random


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
    """Every rotation leaves the dial at another number, so none is a whole number of turns."""
    return all((after - before) % NUMBERS for before, after in pairwise(parse(text)))


def random_input(random: "Random", size: int) -> str:
    """Turn the dial to zero or beside it most of the time, and sometimes by way of whole turns."""
    lines: list[str] = []
    place = START
    while len(lines) <= size:
        goal = random.choice([0, 0, 1, NUMBERS - 1, random.randrange(NUMBERS)])
        if goal != place:
            letter, clicks = random.choice([("R", goal - place), ("L", place - goal)])
            turns = random.choice([0, 0, 1, random.randint(0, 9)])
            lines.append(f"{letter}{clicks % NUMBERS + turns * NUMBERS}")
            place = goal
    return "\n".join(lines)
