"""Trench Map: the infinite image is a finite picture on a background of one shade.

The picture grows by a pixel on every side at each step. The background is enhanced like anything else, and in
real inputs it blinks.
"""

from typing import NamedTuple

from sleigh.toolkit import blocks, grid_rows, match_lines

TO_BITS = str.maketrans(".#", "01")


class Scan(NamedTuple):
    algorithm: str  # In both, "1" is light and "0" is dark.
    image: list[str]


def parse(text: str) -> Scan:
    head, body = blocks(text, count=2)
    lines = [line[0] for line in match_lines(head, r"[#.]+", like="#..##.#")]  # It may be wrapped.
    algorithm = "".join(lines)
    if len(algorithm) != 512:
        raise ValueError(f"the algorithm has {len(algorithm)} characters, not 512")
    rows = grid_rows(body, "#.", first_line=len(lines) + 2)
    return Scan(algorithm.translate(TO_BITS), [row.translate(TO_BITS) for row in rows])


def enhance(image: list[str], background: str, algorithm: str) -> list[str]:
    # One ring of background joins the picture, and a second gives those pixels their neighbours.
    width = len(image[0]) + 4
    framed = [row.center(width, background) for row in ["", "", *image, "", ""]]
    enhanced = []
    for y in range(len(framed) - 2):
        above, middle, below = framed[y : y + 3]
        squares = [above[x : x + 3] + middle[x : x + 3] + below[x : x + 3] for x in range(width - 2)]
        enhanced.append("".join(algorithm[int(square, 2)] for square in squares))
    return enhanced


def count_lit(scan: Scan, steps: int) -> int:
    algorithm, image = scan
    background = "0"
    for _ in range(steps):
        image = enhance(image, background, algorithm)
        background = algorithm[int(background * 9, 2)]
    if background == "1":
        raise ValueError(f"infinitely many pixels are lit after step {steps}")
    return sum(row.count("1") for row in image)


def part1(scan: Scan, *, steps: int = 2) -> int:
    """Count the lit pixels after `steps` enhancements."""
    return count_lit(scan, steps)


def part2(scan: Scan, *, steps: int = 50) -> int:
    """Count them after many more."""
    return count_lit(scan, steps)
