"""Subterranean Sustainability, with a set of pots: the plants settle into a shape that slides along the row.

Once a shape comes back, each further cycle takes as many generations and moves every plant as far.
"""

from typing import NamedTuple

from sleigh.toolkit import blocks, match_lines, one_line

MOST_GENERATIONS = 2000  # Real plants settle within a few hundred.


class Tunnel(NamedTuple):
    plants: set[int]
    fertile: set[str]  # The patterns that give a plant.


def parse(text: str) -> Tunnel:
    head, body = blocks(text, count=2)
    [state] = match_lines(one_line(head), r"initial state: ([#.]+)", like="initial state: ##..#")
    notes = match_lines(body, r"([#.]{5}) => ([#.])", like="#..#. => #", first_line=3)
    fertile = {note[1] for note in notes if note[2] == "#"}
    if "....." in fertile:
        raise ValueError("the notes would fill infinitely many pots")
    return Tunnel({number for number, pot in enumerate(state[1]) if pot == "#"}, fertile)


def spread(plants: set[int], fertile: set[str]) -> set[int]:
    def pattern_around(pot: int) -> str:
        return "".join("#" if other in plants else "." for other in range(pot - 2, pot + 3))

    nearby = {pot for plant in plants for pot in range(plant - 2, plant + 3)}
    return {pot for pot in nearby if pattern_around(pot) in fertile}


def part1(tunnel: Tunnel, *, generations: int = 20) -> int:
    """Add up the numbers of the pots that hold a plant after so many generations."""
    plants = tunnel.plants
    for _ in range(generations):
        plants = spread(plants, tunnel.fertile)
    return sum(plants)


def part2(tunnel: Tunnel, *, generations: int = 50_000_000_000) -> int:
    """Add them up after far more."""
    plants = tunnel.plants
    seen: dict[frozenset[int], tuple[int, int]] = {}  # When each shape was last seen, and its sum then.
    for now in range(MOST_GENERATIONS):
        if now == generations:
            return sum(plants)
        first = min(plants, default=0)
        shape = frozenset(plant - first for plant in plants)
        if shape in seen:
            then, sum_then = seen[shape]
            cycles, left_over = divmod(generations - now, now - then)
            if left_over == 0:
                return sum(plants) + cycles * (sum(plants) - sum_then)
        seen[shape] = now, sum(plants)
        plants = spread(plants, tunnel.fertile)
    raise ValueError(f"the plants have not settled after {MOST_GENERATIONS} generations")
