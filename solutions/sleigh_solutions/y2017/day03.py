"""Spiral Memory: each ring of the spiral ends on an odd square, so a square root finds a number's ring.

Ring 3, for instance, holds the numbers after 25, up to 49. The way home from one of them leads along its side
to the middle (28, 34, 40 or 46), and then three steps inwards.

The sums of part 2 grow so fast that it is enough to write them out.
"""

from collections.abc import Iterator
from math import isqrt
from typing import TYPE_CHECKING

from sleigh.toolkit import AROUND, DOWN, match_lines, one_line, turn_left

if TYPE_CHECKING:
    from random import Random


def parse(text: str) -> int:
    match_lines(one_line(text), r"[1-9]\d*", like="5000")
    return int(text)


def sums() -> Iterator[int]:
    """Yield the values that the stress test writes after the first."""
    written = {(0, 0): 1}
    x, y, direction = 0, 0, DOWN
    while True:
        # The spiral turns left whenever the square on its left is free.
        left_x, left_y = turn_left(direction)
        if (x + left_x, y + left_y) not in written:
            direction = left_x, left_y
        x, y = x + direction[0], y + direction[1]
        written[x, y] = sum(written.get((x + dx, y + dy), 0) for dx, dy in AROUND)
        yield written[x, y]


def part1(square: int) -> int:
    """Count the steps from the square to the access port."""
    if square == 1:
        return 0
    ring = (isqrt(square - 1) + 1) // 2
    last = (2 * ring + 1) ** 2
    before_corner = (last - square) % (2 * ring)
    return ring + abs(before_corner - ring)


def part2(square: int) -> int:
    """Find the first value written that is larger than the input."""
    return next(value for value in sums() if value > square)


def fair_input(text: str) -> bool:
    """The square is not the access port itself."""
    return parse(text) > 1


def random_input(random: "Random", size: int) -> str:
    return str(random.randint(2, (2 * size + 3) ** 2))
