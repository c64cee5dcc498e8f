"""I Was Told There Would Be No Math: once a box's edges are sorted, the first two span its smallest face."""

from typing import TYPE_CHECKING

from sleigh.toolkit import match_lines

if TYPE_CHECKING:
    from random import Random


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


def random_input(random: "Random", size: int) -> str:
    """Make boxes from a few lengths, so that edges tie and boxes repeat."""
    lengths = [random.randint(1, most) for most in (3, 9, 30, 30)]
    return "\n".join("{}x{}x{}".format(*random.choices(lengths, k=3)) for _ in range(size))
