"""Reservoir Research: where water could rest does not depend on where it flows, so two sweeps are enough.

The first goes upwards and marks basins: stretches of sand with clay at both ends, and only clay or basin
beneath. The second goes downwards from the spring. Water enters a row wherever the row above is wet, and
spreads sideways for as long as there is clay or basin beneath it. It is retained where a basin is wet.

    ...+.......        ...+.......
    ...........        |||||||....
    .#ooo#..#o#        |#~~~#|.#o#
    .#####..###        |#####|.###
     upwards            downwards
"""

import re
from itertools import pairwise, product
from typing import TYPE_CHECKING, NamedTuple

from sleigh.toolkit import AROUND, match_lines

if TYPE_CHECKING:
    from random import Random

SPRING = 500
FURTHEST = 5000  # Real scans end before 2,000.
SAND, CLAY, BASIN = b".#o"
BETWEEN_WALLS = re.compile(rb"#(\.+)(?=#)")

Vein = tuple[range, range]  # Its columns and its rows.


class Water(NamedTuple):
    reached: int
    retained: int


def read_veins(text: str) -> list[Vein]:
    veins = []
    lines = match_lines(text, r"([xy])=(\d+), (?!\1)[xy]=(\d+)\.\.(\d+)", like="x=497, y=3..9")
    for number, line in enumerate(lines, start=1):
        at, low, high = map(int, line.groups()[1:])
        if low > high or max(at, high) > FURTHEST:
            raise ValueError(f"line {number}: expected a range that rises, and numbers up to {FURTHEST}")
        across, along = range(at, at + 1), range(low, high + 1)
        xs, ys = (across, along) if line[1] == "x" else (along, across)
        if SPRING in xs and 0 in ys:
            raise ValueError(f"line {number}: this clay covers the spring")
        veins.append((xs, ys))
    return veins


def mark_basins(ground: list[bytearray]) -> None:
    for below, row in pairwise(reversed(ground)):
        for left, right in [stretch.span(1) for stretch in BETWEEN_WALLS.finditer(row)]:
            if SAND not in below[left:right]:
                row[left:right] = [BASIN] * (right - left)


def flow(wet_above: set[int], row: bytearray, below: bytearray) -> set[int]:
    """Return the columns at which this row is wet."""
    wet = set()
    for entry in wet_above:
        if entry not in wet and row[entry] != CLAY:
            wet.add(entry)
            for step in (-1, 1):
                x = entry
                while below[x] != SAND and row[x + step] != CLAY:
                    x += step
                    wet.add(x)
    return wet


def parse(text: str) -> Water:
    """Let the water flow, and count it."""
    veins = read_veins(text)
    top, bottom = min(ys[0] for _, ys in veins), max(ys[-1] for _, ys in veins)
    # Water can fall just outside the outermost clay, so there is a column of sand on either side.
    left = min(SPRING, *(xs[0] for xs, _ in veins)) - 1
    right = max(SPRING, *(xs[-1] for xs, _ in veins)) + 1
    ground = [bytearray([SAND]) * (right - left + 1) for _ in range(bottom + 2)]
    for xs, ys in veins:
        for x, y in product(xs, ys):
            ground[y][x - left] = CLAY
    mark_basins(ground)

    wet = {SPRING - left}
    reached = retained = 0
    for y, (row, below) in enumerate(pairwise(ground)):
        wet = flow(wet, row, below)
        if y >= top:
            reached += len(wet)
            retained += sum(row[x] == BASIN for x in wet)
    return Water(reached, retained)


def part1(water: Water) -> int:
    """Count the tiles that the water reaches, from the first row of the scan to the last."""
    return water.reached


def part2(water: Water) -> int:
    """Count those on which it comes to rest."""
    return water.retained


def fair_input(text: str) -> bool:
    """The clay lies below the spring and on both sides of it, and each floor or lid joins two walls."""
    veins = read_veins(text)
    wall_ends = {(xs[0], y) for xs, ys in veins if len(ys) > 1 for y in (ys[0], ys[-1])}
    floor_ends = {(x, ys[0]) for xs, ys in veins if len(ys) == 1 for x in (xs[0], xs[-1])}
    return (
        min(ys[0] for _, ys in veins) > 0
        and min(xs[0] for xs, _ in veins) <= SPRING <= max(xs[-1] for xs, _ in veins)
        and floor_ends <= wall_ends
        and parse(text).retained > 0
    )


def random_input(random: "Random", size: int) -> str:
    """Make buckets and closed boxes, which may lie inside one another but do not touch."""
    reach = min(size, 40) + 3
    while True:
        lines: list[str] = []
        taken: set[tuple[int, int]] = set()
        for _ in range(min(2 * size, 80)):
            left, bottom = SPRING + random.randint(-reach, 2), random.randint(5, 3 * reach)
            right = left + random.randint(2, 2 * reach)
            tops = [bottom - random.randint(2, min(reach, bottom - 2)) for _ in range(2)]
            shape = [f"x={x}, y={top}..{bottom}" for x, top in zip((left, right), tops, strict=True)]
            floors = [bottom, tops[0]] if tops[0] == tops[1] and random.random() < 0.5 else [bottom]
            shape += [f"y={y}, x={left}..{right}" for y in floors]
            clay = {tile for vein in read_veins("\n".join(shape)) for tile in product(*vein)}
            if not clay & taken:
                lines += shape
                taken |= {(x + dx, y + dy) for x, y in clay for dx, dy in AROUND}
        if fair_input(text := "\n".join(random.sample(lines, len(lines)))):
            return text
