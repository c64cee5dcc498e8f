"""I Was Told There Would Be No Math: once a box's edges are sorted, the first two span its smallest face."""

from sleigh.toolkit import match_lines


def parse(text: str) -> list[list[int]]:
    lines = match_lines(text, r"([1-9]\d*)x([1-9]\d*)x([1-9]\d*)", like="7x2x12")
    return [sorted(map(int, line.groups())) for line in lines]


def paper(short: int, middle: int, long: int) -> int:
    faces = short * middle, short * long, middle * long
    return 2 * sum(faces) + min(faces)


def ribbon(short: int, middle: int, long: int) -> int:
    bow = short * middle * long
    return 2 * (short + middle) + bow


def part1(boxes: list[list[int]]) -> int:
    """Add up the wrapping paper."""
    return sum(paper(*box) for box in boxes)


def part2(boxes: list[list[int]]) -> int:
    """Add up the ribbon."""
    return sum(ribbon(*box) for box in boxes)
