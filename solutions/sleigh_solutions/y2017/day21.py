"""Fractal Art: three iterations turn a 3x3 square into nine that never affect one another again.

    3x3  ->  4x4  ->  6x6  ->  9x9

The whole image is then three times as wide, so its size is still odd, and it is cut along the edges of those
nine squares. It is therefore enough to count how many there are of each 3x3 square, and few kinds turn up.
"""

from collections import Counter
from itertools import product
from typing import TYPE_CHECKING

from sleigh.toolkit import match_lines, orientations

if TYPE_CHECKING:
    from random import Random

Image = tuple[str, ...]
Rules = dict[Image, Image]

START = (".#.", "..#", "###")


def parse(text: str) -> Rules:
    """Return the output for each pattern, in each of its orientations."""
    rules: Rules = {}
    lines = match_lines(text, r"([.#/]+) => ([.#/]+)", like="#./.# => ..#/###/#..")
    for number, line in enumerate(lines, start=1):
        pattern, output = tuple(line[1].split("/")), tuple(line[2].split("/"))
        shapes = [list(map(len, image)) for image in (pattern, output)]
        if shapes not in ([[2] * 2, [3] * 3], [[3] * 3, [4] * 4]):
            raise ValueError(f"line {number}: expected a rule from 2x2 to 3x3, or from 3x3 to 4x4")
        for each in orientations(pattern):
            if rules.setdefault(each, output) != output:
                raise ValueError(f"line {number}: an earlier rule gives this pattern another output")
    return rules


def cut(image: Image) -> list[list[Image]]:
    """Return the rows of squares that the next iteration looks up."""
    side = 2 if len(image) % 2 == 0 else 3
    starts = range(0, len(image), side)
    return [[tuple(row[x : x + side] for row in image[y : y + side]) for x in starts] for y in starts]


def enhance(image: Image, rules: Rules, iterations: int) -> Image:
    for _ in range(iterations):
        try:
            bands = [[rules[square] for square in band] for band in cut(image)]
        except KeyError as missing:
            raise ValueError(f"no rule matches {'/'.join(missing.args[0])}") from None
        image = tuple("".join(pieces) for band in bands for pieces in zip(*band, strict=True))
    return image


def pixels_on(rules: Rules, iterations: int) -> int:
    if iterations < 0:
        raise ValueError(f"iterations must be 0 or more, not {iterations}")
    rounds, rest = divmod(iterations, 3)
    squares: Counter[Image] = Counter([START])
    for _ in range(rounds):
        before, squares = squares, Counter()
        for square, count in before.items():
            for band in cut(enhance(square, rules, 3)):
                for piece in band:
                    squares[piece] += count
    return sum(count * "".join(enhance(square, rules, rest)).count("#") for square, count in squares.items())


def part1(rules: Rules, *, iterations: int = 5) -> int:
    """Count the pixels that are on after a few iterations."""
    return pixels_on(rules, iterations)


def part2(rules: Rules, *, iterations: int = 18) -> int:
    """Count them after many more."""
    return pixels_on(rules, iterations)


def random_input(random: "Random", size: int) -> str:
    """Make a rule for every 2x2 pattern, but with so few outputs that few 3x3 patterns need one."""

    def image(side: int) -> Image:
        return tuple("".join(random.choices(".#", k=side)) for _ in range(side))

    outputs = [image(3) for _ in range(min(size + 1, 6))]
    rows = ["..", ".#", "#.", "##"]
    patterns = [*product(rows, repeat=2), START, *outputs]
    lines = []
    for pattern in dict.fromkeys(min(orientations(pattern)) for pattern in patterns):
        written = random.choice(list(orientations(pattern)))
        output = random.choice(outputs) if len(pattern) == 2 else image(4)
        lines.append(f"{'/'.join(written)} => {'/'.join(output)}")
    return "\n".join(lines)
