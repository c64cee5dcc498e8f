"""Resonant Collinearity: visit each pair of like antennas, and step along the line through them.

In part 1 a pair has two antinodes, one beyond each antenna. In part 2 every grid position on the line
counts, so the step is the pair's offset in lowest terms: antennas that are (4, 2) apart have an antinode
halfway between them too.
"""

import re
from collections import defaultdict
from itertools import combinations
from math import comb, gcd
from string import ascii_letters, digits
from typing import TYPE_CHECKING, NamedTuple

from sleigh.toolkit import Point, grid_rows

if TYPE_CHECKING:
    from random import Random

MOST_PAIRS = 500_000  # Real maps have a few hundred.


class City(NamedTuple):
    width: int
    height: int
    pairs: list[tuple[Point, Point]]  # Antennas of one frequency, in reading order.


def parse(text: str) -> City:
    rows = grid_rows(text, allowed=".#" + digits + ascii_letters)  # Drawings mark antinodes with #.
    antennas = defaultdict(list)
    for y, row in enumerate(rows):
        for antenna in re.finditer(r"[^.#]", row):
            antennas[antenna[0]].append((antenna.start(), y))
    if sum(comb(len(alike), 2) for alike in antennas.values()) > MOST_PAIRS:
        raise ValueError(f"the map has over {MOST_PAIRS} pairs of antennas that share a frequency")
    pairs = [pair for alike in antennas.values() for pair in combinations(alike, 2)]
    return City(len(rows[0]), len(rows), pairs)


def part1(city: City) -> int:
    """Count the places that lie as far beyond an antenna as its partner lies before it."""
    width, height, pairs = city
    antinodes = set()
    for (x1, y1), (x2, y2) in pairs:
        for x, y in (2 * x1 - x2, 2 * y1 - y2), (2 * x2 - x1, 2 * y2 - y1):
            if 0 <= x < width and 0 <= y < height:
                antinodes.add((x, y))
    return len(antinodes)


def part2(city: City) -> int:
    """Count the places in line with a pair."""
    width, height, pairs = city
    antinodes = bytearray(width * height)
    lines = set()
    for (x1, y1), (x2, y2) in pairs:
        steps = gcd(x2 - x1, y2 - y1)
        dx, dy = (x2 - x1) // steps, (y2 - y1) // steps
        if (line := (dx, dy, x1 * dy - y1 * dx)) in lines:
            continue  # Many antennas in a row make many pairs, but one line.
        lines.add(line)
        for across, down in (dx, dy), (-dx, -dy):
            x, y = x1, y1
            while 0 <= x < width and 0 <= y < height:
                antinodes[y * width + x] = 1
                x += across
                y += down
    return antinodes.count(1)


def fair_input(text: str) -> bool:
    """The map is square, and an antenna with no partner is rare: under one in twenty.

    No two partners share a row or a column, and no grid position lies on the line between them.
    """
    width, height, pairs = parse(text)
    antennas = width * height - text.count(".")
    lone = antennas - len({antenna for pair in pairs for antenna in pair})
    return width == height and 20 * lone < antennas and all(is_in_lowest_terms(*pair) for pair in pairs)


def is_in_lowest_terms(one: Point, other: Point) -> bool:
    dx, dy = one[0] - other[0], one[1] - other[1]
    return dx != 0 and dy != 0 and gcd(dx, dy) == 1


def random_input(random: "Random", size: int) -> str:
    """Place up to four antennas of each frequency, wherever they keep the map fair."""
    side = size + 1
    free = [(x, y) for y in range(side) for x in range(side)]
    rows = [["."] * side for _ in range(side)]
    for frequency in random.sample(digits + ascii_letters, random.randint(1, min(size, 50))):
        alike: list[Point] = []
        wanted = random.randint(2, 4)
        for place in random.sample(free, min(len(free), 100)):
            if len(alike) < wanted and all(is_in_lowest_terms(place, other) for other in alike):
                alike.append(place)
        if len(alike) > 1:
            for x, y in alike:
                rows[y][x] = frequency
                free.remove((x, y))
    return "\n".join(map("".join, rows))
