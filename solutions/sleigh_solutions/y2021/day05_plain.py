"""Hydrothermal Venture: walk along each line of vents, and count how often each point is covered.

A line is horizontal, vertical or at 45 degrees, so each step changes each coordinate by -1, 0 or 1.
"""

from collections import Counter

from sleigh.toolkit import Point, ints, match_lines

Line = list[int]  # The x and y of one end, and then of the other.


def parse(text: str) -> list[Line]:
    return [ints(line[0]) for line in match_lines(text, r"\d+,\d+ -> \d+,\d+", like="1,6 -> 4,6")]


def sign(number: int) -> int:
    return (number > 0) - (number < 0)


def overlaps(lines: list[Line]) -> int:
    covered: Counter[Point] = Counter()
    for x1, y1, x2, y2 in lines:
        dx, dy = sign(x2 - x1), sign(y2 - y1)
        for step in range(max(abs(x2 - x1), abs(y2 - y1)) + 1):
            covered[x1 + step * dx, y1 + step * dy] += 1
    return sum(count > 1 for count in covered.values())


def part1(lines: list[Line]) -> int:
    """Count the points where horizontal and vertical lines overlap."""
    return overlaps([[x1, y1, x2, y2] for x1, y1, x2, y2 in lines if x1 == x2 or y1 == y2])


def part2(lines: list[Line]) -> int:
    """Count the points where any lines overlap."""
    return overlaps(lines)
