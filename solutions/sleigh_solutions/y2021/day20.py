"""Trench Map: the infinite image is a finite picture on a background of one shade.

Read the plain variant first: it looks up one pixel at a time.

The picture grows by a pixel on every side at each step. The background is enhanced like anything else,
and in real inputs it blinks; if it ends up lit, there is no count to give.

All the nine-bit indexes are built at once, in two passes: three neighbours in a row make three bits, and
three of those in a column make nine. A picture that would grow beyond MOST_PIXELS is refused.
"""

from typing import TYPE_CHECKING, NamedTuple

import numpy as np

from sleigh.toolkit import blocks, match_lines
from sleigh.toolkit.arrays import Integers, byte_grid

if TYPE_CHECKING:
    from random import Random

MOST_PIXELS = 5_000_000  # Real inputs reach 40,000.


class Scan(NamedTuple):
    algorithm: Integers  # In both, 1 is light and 0 is dark.
    image: Integers


def parse(text: str) -> Scan:
    head, body = blocks(text, count=2)
    lines = [line[0] for line in match_lines(head, r"[#.]+", like="#..##.#")]  # It may be wrapped.
    algorithm = pixels("".join(lines), first_line=1).ravel()
    if len(algorithm) != 512:
        raise ValueError(f"line {len(lines)}: the algorithm has {len(algorithm)} characters, not 512")
    return Scan(algorithm, pixels(body, first_line=len(lines) + 2))


def pixels(text: str, first_line: int) -> Integers:
    return np.array(byte_grid(text, allowed="#.", first_line=first_line) == ord("#"), np.int64)


def enhance(image: Integers, background: int, algorithm: Integers) -> Integers:
    height, width = image.shape
    framed = np.full((height + 4, width + 4), background, np.int64)
    framed[2:-2, 2:-2] = image
    threes = framed[:, :-2] * 4 + framed[:, 1:-1] * 2 + framed[:, 2:]
    nines: Integers = threes[:-2] * 64 + threes[1:-1] * 8 + threes[2:]
    return algorithm.take(nines)


def count_lit(scan: Scan, steps: int) -> int:
    algorithm, image = scan
    height, width = image.shape
    if steps < 0:
        raise ValueError(f"steps must be 0 or more, not {steps}")
    if (height + 2 * steps) * (width + 2 * steps) > MOST_PIXELS:
        raise ValueError(f"the image is too large: it would grow beyond {MOST_PIXELS} pixels")
    background = 0
    for _ in range(steps):
        image = enhance(image, background, algorithm)
        background = int(algorithm[-1 if background else 0])
    if background:
        raise ValueError(f"infinitely many pixels are lit after step {steps}")
    return int(np.count_nonzero(image))


def part1(scan: Scan, *, steps: int = 2) -> int:
    """Count the lit pixels after `steps` enhancements."""
    return count_lit(scan, steps)


def part2(scan: Scan, *, steps: int = 50) -> int:
    """Count them after many more."""
    return count_lit(scan, steps)


def fair_input(text: str, *, steps: int = 2) -> bool:
    """The background blinks, so the steps are even. The image is square, and has light on every edge."""
    algorithm, image = parse(text)
    height, width = image.shape
    return bool(
        algorithm[0] > algorithm[-1]
        and steps % 2 == 0
        and height == width >= 3
        and all(edge.any() for edge in (image[0], image[-1], image[:, 0], image[:, -1]))
    )


def random_input(random: "Random", size: int) -> str:
    """Make an algorithm and an image. Only the image can be small."""
    side = min(size + 2, 100)
    algorithm = "".join(["#", *random.choices("#.", k=510), "."])
    while True:
        rows = ["".join(random.choices("#.", k=side)) for _ in range(side)]
        if fair_input(text := "\n".join([algorithm, "", *rows])):
            return text
