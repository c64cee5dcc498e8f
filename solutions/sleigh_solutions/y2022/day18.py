"""Boiling Boulders: a side is on the outside if steam reaches it, so flood a box around the droplet."""

from itertools import product
from typing import TYPE_CHECKING

from sleigh.toolkit import distances, match_lines

if TYPE_CHECKING:
    from random import Random

Cube = tuple[int, int, int]


def parse(text: str) -> set[Cube]:
    # Two digits keep the box small enough to flood.
    lines = match_lines(text, r"(\d\d?),(\d\d?),(\d\d?)", like="4,0,11")
    return {(int(line[1]), int(line[2]), int(line[3])) for line in lines}


def beside(cube: Cube) -> list[Cube]:
    x, y, z = cube
    return [(x - 1, y, z), (x + 1, y, z), (x, y - 1, z), (x, y + 1, z), (x, y, z - 1), (x, y, z + 1)]


def part1(lava: set[Cube]) -> int:
    """Count the sides that touch no other cube."""
    return sum(other not in lava for cube in lava for other in beside(cube))


def part2(lava: set[Cube]) -> int:
    """Count the sides that steam can reach."""
    # A margin of one lets the steam get all the way round.
    xs, ys, zs = (range(min(axis) - 1, max(axis) + 2) for axis in zip(*lava, strict=True))
    air = {(x, y, z) for x in xs for y in ys for z in zs} - lava
    steam = distances((xs[0], ys[0], zs[0]), lambda cube: air.intersection(beside(cube)))
    return sum(other in steam for cube in lava for other in beside(cube))


def fair_input(text: str) -> bool:
    """No cube is listed twice."""
    return len(parse(text)) == len(text.split("\n"))


def random_input(random: "Random", size: int) -> str:
    """Scatter cubes in a small box, and often wall in a pocket of air. The box starts at 0, or passes 10."""
    first = random.choice([0, 0, 8])
    side = range(first, first + min(3 + size // 6, 12))
    lava = set(random.sample(list(product(side, side, side)), min(size + 1, len(side) ** 3 // 2)))
    if size > 1 and random.random() < 0.7:
        x, y, z = random.choices(side[1:-1], k=3)
        pocket = {(x, y, z), random.choice([(x, y, z), (x + 1, y, z), (x, y + 1, z), (x, y, z + 1)])}
        lava = lava.union(*map(beside, pocket)) - pocket
    return "\n".join(f"{x},{y},{z}" for x, y, z in random.sample(sorted(lava), len(lava)))
