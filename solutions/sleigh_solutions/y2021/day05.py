"""Hydrothermal Venture: number the points row by row, and every line of vents is a range with a fixed step.

Read the plain variant first: it walks along each line.

A range is a slice of a flat array, so numpy draws a whole line at once. Two flags for each point, "covered"
and "covered again", take the place of a count, which could overflow.

A floor of more than MOST_AREA points is not drawn: the points on its lines are counted instead, and if
there are more than MOST_POINTS of those too, the input is refused.
"""

from collections import Counter
from itertools import chain
from typing import TYPE_CHECKING, NamedTuple

import numpy as np

from sleigh.toolkit import ints, match_lines

if TYPE_CHECKING:
    from random import Random

MOST_AREA = 40_000_000
MOST_POINTS = 500_000


class Floor(NamedTuple):
    area: int
    straight: list[range]
    diagonal: list[range]
    askew: list[int]  # The numbers of the input's lines that are neither. Part 1 can ignore them.


def parse(text: str) -> Floor:
    lines = match_lines(text, r"(-?\d+),(-?\d+) -> (-?\d+),(-?\d+)", like="1,6 -> 4,6")
    coordinates = [int(number) for line in lines for number in line.groups()]
    xs, ys = coordinates[::2], coordinates[1::2]
    left, top = min(xs), min(ys)
    width, height = max(xs) - left + 1, max(ys) - top + 1
    floor = Floor(width * height, straight=[], diagonal=[], askew=[])
    for number, (x1, y1, x2, y2) in enumerate(zip(xs[::2], ys[::2], xs[1::2], ys[1::2], strict=True), 1):
        across, down = abs(x2 - x1), abs(y2 - y1)
        if across and down and across != down:
            floor.askew.append(number)
            continue
        first, last = sorted([(y1 - top) * width + x1 - left, (y2 - top) * width + x2 - left])
        step = (last - first) // max(across, down) if first != last else 1
        (floor.diagonal if across and down else floor.straight).append(range(first, last + 1, step))
    return floor


def overlaps(lines: list[range], area: int) -> int:
    if area > MOST_AREA:
        return sparse_overlaps(lines)
    covered, covered_again = np.zeros((2, area), dtype=bool)
    for line in lines:
        points = slice(line.start, line.stop, line.step)
        covered_again[points] |= covered[points]
        covered[points] = True
    return int(np.count_nonzero(covered_again))


def sparse_overlaps(lines: list[range]) -> int:
    # len() would overflow on a range of 2**63 points.
    if sum(line.index(line[-1]) + 1 for line in lines) > MOST_POINTS:
        raise ValueError(f"too large: over {MOST_POINTS:,} vents on a floor of over {MOST_AREA:,} points")
    return sum(count > 1 for count in Counter(chain.from_iterable(lines)).values())


def part1(floor: Floor) -> int:
    """Count the points where horizontal and vertical lines overlap."""
    return overlaps(floor.straight, floor.area)


def part2(floor: Floor) -> int:
    """Count the points where any lines overlap."""
    if floor.askew:
        raise ValueError(f"line {floor.askew[0]} is not horizontal, vertical or at 45 degrees")
    return overlaps(floor.straight + floor.diagonal, floor.area)


def fair_input(text: str) -> bool:
    """Coordinates run from 0 to 999. No line is a single point or askew, and some line is not diagonal."""
    floor = parse(text)
    return (
        all(0 <= coordinate < 1000 for coordinate in ints(text))
        and bool(floor.straight)
        and not floor.askew
        and all(len(line) > 1 for line in floor.straight)
    )


def random_input(random: "Random", size: int) -> str:
    """Crowd lines of all eight directions onto a small floor. On some, the coordinates pass from 9 to 10."""
    first = random.choice([0, 8])
    side = range(first, first + min(size + 3, 40))
    lines: list[str] = []
    while len(lines) <= size:
        x1, y1, x2, y2 = random.choices(side, k=4)
        is_straight = (x1 == x2) != (y1 == y2)
        if is_straight or (lines and abs(x2 - x1) == abs(y2 - y1) > 0):  # The first is never diagonal.
            lines.append(f"{x1},{y1} -> {x2},{y2}")
    return "\n".join(random.sample(lines, len(lines)))
