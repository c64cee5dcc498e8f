"""Not Quite Lisp: each bracket is a step of 1 or -1, so the floors are the running sums of the steps."""

from itertools import accumulate
from typing import TYPE_CHECKING

from sleigh.toolkit import grid_rows, one_line

if TYPE_CHECKING:
    from random import Random

BASEMENT = -1


def parse(text: str) -> list[int]:
    """Return the floor that Santa is on after each number of steps, from none up."""
    [brackets] = grid_rows(one_line(text), allowed="()")
    return list(accumulate((1 if bracket == "(" else -1 for bracket in brackets), initial=0))


def part1(floors: list[int]) -> int:
    """Find the floor on which Santa ends."""
    return floors[-1]


def part2(floors: list[int]) -> int:
    """Find the step that first takes him into the basement."""
    if BASEMENT not in floors:
        raise ValueError("Santa never enters the basement")
    return floors.index(BASEMENT)


def fair_input(text: str) -> bool:
    """Santa enters the basement."""
    return BASEMENT in parse(text)


def random_input(random: "Random", size: int) -> str:
    while not fair_input(text := "".join(random.choices("()", k=2 * size + random.randint(0, 1)))):
        pass
    return text
