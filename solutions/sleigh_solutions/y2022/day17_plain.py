"""Pyroclastic Flow: once the next rock, the next jet and the top of the tower recur, so does all the rest.

Every further period then adds the same height. Taking the top to be a hundred rows is a guess that no rock
falls further than that. It holds for real inputs.
"""

from collections.abc import Iterator
from itertools import cycle, islice

from sleigh.toolkit import Point, match_lines, one_line

WIDTH = 7

# Each cell is an offset from the rock's bottom left corner, with y growing upwards.
SHAPES = [
    [(0, 0), (1, 0), (2, 0), (3, 0)],
    [(1, 0), (0, 1), (1, 1), (2, 1), (1, 2)],
    [(0, 0), (1, 0), (2, 0), (2, 1), (2, 2)],
    [(0, 0), (0, 1), (0, 2), (0, 3)],
    [(0, 0), (1, 0), (0, 1), (1, 1)],
]

TOP_ROWS = 100


def parse(text: str) -> list[int]:
    match_lines(one_line(text), r"[<>]+", like="<<><>")
    return [-1 if jet == "<" else 1 for jet in text]


def fits(tower: set[Point], shape: list[Point], x: int, y: int) -> bool:
    return y >= 0 and all(0 <= x + dx < WIDTH and (x + dx, y + dy) not in tower for dx, dy in shape)


def drops(tower: set[Point], jets: list[int]) -> Iterator[tuple[int, int]]:
    """Add rocks to the tower for ever. Before each, yield the height and the index of the next jet."""
    height = jet = 0
    for shape in cycle(SHAPES):
        yield height, jet
        x, y = 2, height + 3
        while True:
            if fits(tower, shape, x + jets[jet], y):
                x += jets[jet]
            jet = (jet + 1) % len(jets)
            if not fits(tower, shape, x, y - 1):
                break
            y -= 1
        for dx, dy in shape:
            tower.add((x + dx, y + dy))
            height = max(height, y + dy + 1)


def part1(jets: list[int], *, rocks: int = 2022) -> int:
    """Find the height of the tower after `rocks` rocks."""
    height, _ = next(islice(drops(set(), jets), rocks, None))
    return height


def part2(jets: list[int], *, rocks: int = 1_000_000_000_000) -> int:
    """Find it after a trillion."""
    tower: set[Point] = set()
    heights = []  # After each number of rocks, from 0.
    first_seen: dict[tuple[int, int, bytes], int] = {}
    for dropped, (height, jet) in enumerate(drops(tower, jets)):
        heights.append(height)
        if dropped == rocks:
            break
        top = bytes((x, y) in tower for y in range(height - TOP_ROWS, height) for x in range(WIDTH))
        state = dropped % len(SHAPES), jet, top
        if state in first_seen:
            start = first_seen[state]
            periods, rest = divmod(rocks - start, dropped - start)
            return heights[start + rest] + periods * (height - heights[start])
        first_seen[state] = dropped
    return heights[rocks]
