"""All in a Single Night: eight cities make only 40,320 routes, so measure them all."""

from collections.abc import Iterator
from itertools import pairwise, permutations

from sleigh_solutions.y2015.day09 import parse as parse
from sleigh_solutions.y2015.routes import Table


def lengths(distances: Table) -> Iterator[int]:
    for route in permutations(distances):
        yield sum(distances[here][there] for here, there in pairwise(route))


def part1(distances: Table) -> int:
    """Find the length of the shortest route through all the cities."""
    return min(lengths(distances))


def part2(distances: Table) -> int:
    """Find that of the longest."""
    return max(lengths(distances))
