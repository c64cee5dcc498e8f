"""Boiling Boulders: a side is on the outside if steam reaches it, so flood a box around the droplet."""

from sleigh.toolkit import distances, match_lines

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
