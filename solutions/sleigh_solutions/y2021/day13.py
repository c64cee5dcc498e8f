"""Transparent Origami: fold the dots and forget the paper.

A fold along n mirrors each coordinate past n to 2n minus itself, and a set merges the dots that meet. The
size of the sheet never matters. A flap longer than the rest of the sheet overhangs into negative
coordinates, and later folds still count from the original corner.
"""

from functools import reduce
from typing import TYPE_CHECKING, NamedTuple

from sleigh.toolkit import Point, blocks, match_lines, points_of

if TYPE_CHECKING:
    from random import Random

SOME_LETTERS = ("#... #... #... #... #... ####", "#### #... ###. #... #... #...")  # These have few dots.

Dots = set[Point]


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


def fair_input(text: str) -> bool:
    """The dots are distinct. There are folds both ways, and each halves the paper and moves some dot."""
    dots, folds = parse(text)
    if len(dots) != text.count(","):
        return False
    sides: dict[str, int] = {}
    for fold in folds:
        side = 2 * fold.crease + 1
        furthest = max(dot["xy".index(fold.axis)] for dot in dots)
        if sides.get(fold.axis, side) != side or not fold.crease < furthest < side:
            return False
        sides[fold.axis] = fold.crease
        dots = folded(dots, fold)
    return len(sides) == 2


def random_input(random: "Random", size: int) -> str:
    """Draw a letter, which part 2 needs, and unfold the paper. Each dot goes to either half, or to both."""
    while True:
        rows = random.choice(SOME_LETTERS).split()
        dots = [list(dot) for dot in sorted(points_of(rows, "#"))]
        sides, folds = [len(rows[0]) + 1, len(rows)], list[str]()
        for axis in [1, 0] * min((size + 1) // 2, 6):
            crease, before, dots = sides[axis], dots, []
            for dot in before:
                mirrored = dot.copy()
                mirrored[axis] = 2 * crease - dot[axis]
                dots += [dot, mirrored] if random.random() < 0.15 else [random.choice([dot, mirrored])]
            sides[axis] = 2 * crease + 1
            folds.insert(0, f"fold along {'xy'[axis]}={crease}")
        random.shuffle(dots)
        if fair_input(text := "\n".join([*(f"{x},{y}" for x, y in dots), "", *folds])):
            return text
