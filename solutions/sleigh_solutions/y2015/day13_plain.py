"""Knights of the Dinner Table: try every seating plan. The table is round, so one guest can stay put."""

from itertools import pairwise, permutations

from sleigh_solutions.y2015.day13 import parse as parse
from sleigh_solutions.y2015.routes import Table

YOU = "(you)"


def part1(happiness: Table) -> int:
    """Find the happiness of the best seating plan. A pair's entry counts what both of them feel."""
    first, *others = happiness
    return max(
        sum(happiness[guest][neighbour] for guest, neighbour in pairwise([first, *order, first]))
        for order in permutations(others)
    )


def part2(happiness: Table) -> int:
    """Find it when you sit at the table too."""
    guests = {guest: row | {YOU: 0} for guest, row in happiness.items()}
    return part1(guests | {YOU: dict.fromkeys(happiness, 0)})
