"""Transparent Origami: fold the dots and forget the paper.

A fold along n mirrors each coordinate past n to 2n minus itself, and a set merges the dots that meet. The
size of the sheet never matters. A flap longer than the rest of the sheet overhangs into negative
coordinates, and later folds still count from the original corner.
"""

from functools import reduce
from typing import NamedTuple

from sleigh.toolkit import blocks, match_lines

Dots = set[tuple[int, int]]


class Fold(NamedTuple):
    axis: str
    crease: int
    line: int  # Of the input, for errors.


class Manual(NamedTuple):
    dots: Dots
    folds: list[Fold]


def parse(text: str) -> Manual:
    paper, instructions = blocks(text, count=2)
    dots = match_lines(paper, r"(\d+),(\d+)", like="12,7")
    first = len(dots) + 2
    folds = match_lines(instructions, r"fold along ([xy])=(\d+)", like="fold along x=20", first_line=first)
    return Manual(
        {(int(dot[1]), int(dot[2])) for dot in dots},
        [Fold(fold[1], int(fold[2]), line) for line, fold in enumerate(folds, start=first)],
    )


def folded(dots: Dots, fold: Fold) -> Dots:
    axis, crease, line = fold
    if crease in ([x for x, _ in dots] if axis == "x" else [y for _, y in dots]):
        raise ValueError(f"line {line}: a dot lies on the fold along {axis}={crease}")
    if axis == "x":
        return {(x if x < crease else 2 * crease - x, y) for x, y in dots}
    return {(x, y if y < crease else 2 * crease - y) for x, y in dots}


def part1(manual: Manual) -> int:
    """Count the dots after the first fold."""
    return len(folded(manual.dots, manual.folds[0]))


def part2(manual: Manual) -> Dots:
    """Return the dots that spell the code."""
    return reduce(folded, manual.folds, manual.dots)
