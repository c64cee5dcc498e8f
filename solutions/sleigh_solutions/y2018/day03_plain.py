"""No Matter How You Slice It, inch by inch: count the claims that cover each square of the fabric."""

from collections import Counter
from collections.abc import Iterator
from itertools import product
from typing import NamedTuple

from sleigh.toolkit import Point, match_lines


class Claim(NamedTuple):
    id: int
    left: int
    top: int
    width: int
    height: int

    def squares(self) -> Iterator[Point]:
        return product(range(self.left, self.left + self.width), range(self.top, self.top + self.height))


def parse(text: str) -> list[Claim]:
    lines = match_lines(text, r"#(\d+) @ (\d+),(\d+): (\d{1,3})x(\d{1,3})", like="#7 @ 20,4: 6x9")
    return [Claim(*map(int, line.groups())) for line in lines]


def count_layers(claims: list[Claim]) -> Counter[Point]:
    return Counter(square for claim in claims for square in claim.squares())


def part1(claims: list[Claim]) -> int:
    """Count the square inches that lie within two or more claims."""
    return sum(count >= 2 for count in count_layers(claims).values())


def part2(claims: list[Claim]) -> int:
    """Find the claim that overlaps no other."""
    layers = count_layers(claims)
    for claim in claims:
        if all(layers[square] == 1 for square in claim.squares()):
            return claim.id
    raise ValueError("every claim overlaps another")
