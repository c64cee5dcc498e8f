"""Disk Defragmentation: the rows are day 10's hashes in binary, and a flood fill finds each region."""

from string import ascii_lowercase
from typing import TYPE_CHECKING

from sleigh.toolkit import Grid, match_lines, one_line
from sleigh_solutions.y2017.knots import knot_hash

if TYPE_CHECKING:
    from random import Random

FREE, USED = "0", "1"


def parse(text: str, *, rows: int = 128) -> Grid:
    match_lines(one_line(text), r"\w+", like="reindeer")
    if rows < 1:
        raise ValueError(f"rows must be 1 or more, not {rows}")
    hashes = [int.from_bytes(knot_hash(f"{text}-{row}")) for row in range(rows)]
    return Grid("\n".join(f"{bits:0128b}" for bits in hashes), allowed=FREE + USED, border=FREE)


def part1(disk: Grid) -> int:
    """Count the used squares."""
    return disk.cells.count(USED)


def part2(disk: Grid) -> int:
    """Count the regions of used squares."""
    unvisited = {place for place, cell in enumerate(disk.cells) if cell == USED}
    regions = 0
    while unvisited:
        regions += 1
        region = [unvisited.pop()]
        for place in region:
            for step in disk.steps:
                if place + step in unvisited:
                    unvisited.remove(place + step)
                    region.append(place + step)
    return regions


def random_input(random: "Random", size: int) -> str:
    return "".join(random.choices(ascii_lowercase, k=min(size, 8)))
