"""Hex Ed: with three coordinates that sum to zero, a hex's distance is the size of its largest coordinate.

Each step raises one coordinate and lowers another. On the way home, every step can bring the largest one
nearer to zero, and no step can do more.
"""

from typing import TYPE_CHECKING

from sleigh.toolkit import one_line

if TYPE_CHECKING:
    from random import Random

STEPS = {
    "n": (0, 1, -1),
    "ne": (1, 0, -1),
    "se": (1, -1, 0),
    "s": (0, -1, 1),
    "sw": (-1, 0, 1),
    "nw": (-1, 1, 0),
}


def parse(text: str) -> list[int]:
    """Return the child's distance from the start after each step."""
    x = y = z = 0
    distances = []
    for step in one_line(text).split(","):
        if step not in STEPS:
            raise ValueError(f"line 1: expected one of {', '.join(STEPS)}, found {step[:60]!r}")
        dx, dy, dz = STEPS[step]
        x, y, z = x + dx, y + dy, z + dz
        distances.append(max(abs(x), abs(y), abs(z)))
    return distances


def part1(distances: list[int]) -> int:
    """Find how far away the child ends."""
    return distances[-1]


def part2(distances: list[int]) -> int:
    """Find the furthest that he ever gets."""
    return max(distances)


def random_input(random: "Random", size: int) -> str:
    return ",".join(random.choices(list(STEPS), k=size + 1))
