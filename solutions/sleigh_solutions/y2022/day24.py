"""Blizzard Basin: follow every place where the expedition could be, minute by minute, as one integer's bits.

Each minute that set spreads by a step in every direction, and loses the places that blizzards reach. The
blizzards of each direction are a set of bits too, and move by one shift. Those that land in a wall jump back
across the valley. `day24_plain.py` does the same with a set of points.

No blizzard enters the two gaps in the wall, so the expedition can wait there. Arriving early therefore never
hurts, and the three trips of part 2 can each be made as fast as possible.
"""

from collections.abc import Iterator
from contextlib import suppress
from itertools import pairwise
from math import lcm
from typing import TYPE_CHECKING

from sleigh.toolkit import bitboard, grid_rows

if TYPE_CHECKING:
    from random import Random


def parse(text: str) -> list[str]:
    rows = grid_rows(text, allowed="#.<>^v")
    if len(rows) < 3:
        raise ValueError("expected a valley between two walls")
    for line, row in enumerate(rows, start=1):
        if row[0] != "#" or row[-1] != "#":
            raise ValueError(f"line {line}: expected a wall at both ends")
        if line in (1, len(rows)):
            if row.strip("#") != ".":
                raise ValueError(f"line {line}: expected a wall with one gap")
        elif "#" in row[1:-1]:
            raise ValueError(f"line {line}: expected no wall inside the valley")
    return rows


def clear_places(rows: list[str]) -> Iterator[int]:
    """Yield the places without a wall or a blizzard, from minute 1 on."""
    cells, stride = "".join(rows), len(rows[0])
    across, along = stride - 2, (len(rows) - 2) * stride
    ground = bitboard(cells, ".<>^v")
    valley = bitboard("#" * stride + "".join(rows[1:-1]), ".<>^v")
    left, right, up, down = (bitboard(cells, arrow) for arrow in "<>^v")
    while True:
        left, right, up, down = left >> 1, right << 1, up >> stride, down << stride
        left = (left & valley) | ((left & ~valley) << across)
        right = (right & valley) | ((right & ~valley) >> across)
        up = (up & valley) | ((up & ~valley) << along)
        down = (down & valley) | ((down & ~valley) >> along)
        yield ground & ~(left | right | up | down)


def journey(rows: list[str], trips: int) -> int:
    cells, stride = "".join(rows), len(rows[0])
    gaps = [1 << cells.index("."), 1 << cells.rindex(".")]
    period = lcm(stride - 2, len(rows) - 2)
    weather = clear_places(rows)
    minute = 0
    for start, goal in pairwise(gaps[stop % 2] for stop in range(trips + 1)):
        places, a_period_ago = start, 0
        while not places & goal:
            places |= (places << 1) | (places >> 1) | (places << stride) | (places >> stride)
            places &= next(weather)
            minute += 1
            # The blizzards repeat, so if a whole period gains no place then no later one will.
            if minute % period == 0:
                if places == a_period_ago:
                    raise ValueError("the blizzards leave no way across the valley")
                a_period_ago = places
    return minute


def part1(rows: list[str]) -> int:
    """Find the fewest minutes to cross the valley."""
    return journey(rows, trips=1)


def part2(rows: list[str]) -> int:
    """Find the fewest to cross it, go back, and cross it again."""
    return journey(rows, trips=3)


def fair_input(text: str) -> bool:
    """The gaps are at the top left and the bottom right, and no blizzard blows towards either."""
    rows = parse(text)
    in_line_with_gaps = {row[1] for row in rows} | {row[-2] for row in rows}
    is_roomy = min(len(rows), len(rows[0])) >= 4
    return is_roomy and rows[0][1] == rows[-1][-2] == "." and in_line_with_gaps.isdisjoint("^v")


def random_input(random: "Random", size: int) -> str:
    """Make a valley that can be crossed there and back."""
    size = min(size, 30)
    while True:
        width, height = random.randint(size + 2, 2 * size + 2), size + 1
        choices = ["..<>", *["..<>^v"] * (width - 2), "..<>"]
        rows = ["#" + "".join(map(random.choice, choices)) + "#" for _ in range(height)]
        rows = ["#." + "#" * width, *rows, "#" * width + ".#"]
        with suppress(ValueError):
            part2(rows)
            return "\n".join(rows)
