"""Hoof It: every trail is nine steps long, so all of them can be walked together, a height at a time.

Read the plain variant first: it walks the trails one by one.

A set of tiles is the bits of one integer. A step is then a shift, and an `&` with the tiles of the next
height keeps those who went up by one. Part 1 asks, for each offset, which trailheads reach the tile that
far from them: there are at most 100 offsets, whatever the map's size. Part 2 counts the trails to every
tile in binary, with one set of tiles for each digit.
"""

from collections.abc import Iterator
from functools import reduce
from itertools import accumulate, zip_longest
from operator import or_
from typing import TYPE_CHECKING, NamedTuple

from sleigh.toolkit import SIDES, bitboard, grid_rows

if TYPE_CHECKING:
    from random import Random

Tiles = int  # A bit for each tile of the map.
Counts = list[Tiles]  # A number for each tile: item n holds the tiles whose number has bit n set.

FPS = 3  # For `aoc show`.


class Map(NamedTuple):
    contours: list[Tiles]  # The tiles of each height, from 0 to 9.
    steps: tuple[int, ...]  # The offsets of a tile's four neighbours.
    rows: list[str]


def parse(text: str) -> Map:
    rows = grid_rows(text, allowed="0123456789.")
    # An impassable tile between the rows keeps a trail from wrapping round the edge.
    tiles, row = ".".join(rows), len(rows[0]) + 1
    return Map([bitboard(tiles, height) for height in "0123456789"], (1, -1, row, -row), rows)


def leading_to(tiles: Tiles, offset: int) -> Tiles:
    """Find the places from which a move by `offset` lands on one of `tiles`."""
    return tiles >> offset if offset > 0 else tiles << -offset


def add(left: Counts, right: Counts) -> Counts:
    """Add two numbers on every tile at once, by long addition in binary."""
    total, carry = [], 0
    for a, b in zip_longest(left, right, fillvalue=0):
        odd = a ^ b
        total.append(odd ^ carry)
        carry = (a & b) | (odd & carry)
    return [*total, carry] if carry else total


def part1(area: Map) -> int:
    """Count the pairs of a trailhead and a peak that a trail joins."""
    reaching = {0: area.contours[0]}  # For each offset, the trailheads with a climb that ends there.
    for higher in area.contours[1:]:
        beside: dict[int, Tiles] = {}
        for offset, trailheads in reaching.items():
            for step in area.steps:
                onward = offset + step
                beside[onward] = beside[onward] | trailheads if onward in beside else trailheads
        reaching = {
            offset: climbing
            for offset, trailheads in beside.items()
            if (climbing := trailheads & leading_to(higher, offset))
        }
    return sum(trailheads.bit_count() for trailheads in reaching.values())


def part2(area: Map) -> int:
    """Count the distinct trails."""
    trails: Counts = [area.contours[0]]
    for higher in area.contours[1:]:
        arriving = ([higher & leading_to(digit, step) for digit in trails] for step in area.steps)
        trails = reduce(add, arriving)
    return sum(digit.bit_count() << place for place, digit in enumerate(trails))


def frames(area: Map) -> Iterator[list[str]]:
    """Show all the trails climbing, and then the dead ends falling away from the top down."""

    def next_to(tiles: Tiles, contour: Tiles) -> Tiles:
        return contour & reduce(or_, (leading_to(tiles, step) for step in area.steps))

    trodden = list(accumulate(area.contours, next_to))
    for climbed in accumulate(trodden, or_):
        yield draw(area, climbed)
    for height in reversed(range(9)):
        trodden[height] = next_to(trodden[height + 1], trodden[height])
        yield draw(area, reduce(or_, trodden))


def draw(area: Map, shown: Tiles) -> list[str]:
    tiles = "\n".join(area.rows)
    marks = zip(tiles, reversed(f"{shown:0{len(tiles)}b}"), strict=True)
    return "".join(tile if bit == "1" or tile == "\n" else "." for tile, bit in marks).split("\n")


def fair_input(text: str) -> bool:
    """The map is square, every tile has a height, and there is a trail."""
    area = parse(text)
    return len(area.rows) == len(area.rows[0]) and "." not in text and part1(area) > 0


def random_input(random: "Random", size: int) -> str:
    """Lay winding trails over random heights, since chance alone would hardly ever make one."""
    side = size + 3
    while True:
        heights = {(x, y): random.randrange(10) for y in range(side) for x in range(side)}
        for _ in range(random.randint(1, side * side // 4)):
            x, y = random.randrange(side), random.randrange(side)
            for height in range(10):
                heights[x, y] = height
                beside = [(x + dx, y + dy) for dx, dy in SIDES]
                onward = [place for place in beside if place in heights and heights[place] != height - 1]
                x, y = random.choice(onward or [(x, y)])
        text = "\n".join("".join(str(heights[x, y]) for x in range(side)) for y in range(side))
        if fair_input(text):
            return text
