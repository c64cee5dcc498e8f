"""Toboggan Trajectory: the map repeats to the right, so a column is taken modulo the width."""

from math import prod
from typing import TYPE_CHECKING

from sleigh.toolkit import grid_rows

if TYPE_CHECKING:
    from random import Random

SLOPES = ((1, 1), (3, 1), (5, 1), (7, 1), (1, 2))


def parse(text: str) -> list[str]:
    rows = grid_rows(text, ".#")
    if rows[0][0] != ".":
        raise ValueError("line 1: expected an open square in the corner, where the toboggan starts")
    return rows


def trees_hit(rows: list[str], right: int, down: int) -> int:
    return sum(row[(step * right) % len(row)] == "#" for step, row in enumerate(rows[::down]))


def part1(rows: list[str]) -> int:
    """Count the trees on one slope."""
    return trees_hit(rows, right=3, down=1)


def part2(rows: list[str]) -> int:
    """Multiply the counts for five slopes."""
    return prod(trees_hit(rows, right, down) for right, down in SLOPES)


def fair_input(text: str) -> bool:
    """The map is wider than any step, and its last row is reached on every slope."""
    rows = parse(text)
    return len(rows[0]) > max(right for right, _ in SLOPES) and len(rows) > 1 and len(rows) % 2 == 1


def random_input(random: "Random", size: int) -> str:
    """Make a narrow map, so that the slopes soon wrap, and a dense one, so that each hits some tree."""
    width, height = random.randint(8, min(8 + size, 31)), 2 * size + 1
    cells = "." + "".join(random.choices(".##", k=width * height - 1))
    return "\n".join(cells[start : start + width] for start in range(0, len(cells), width))
