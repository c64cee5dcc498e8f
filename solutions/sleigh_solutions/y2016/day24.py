"""Air Duct Spelunking: only the distances between the numbers matter, and there are few orders to try.

One breadth-first search from each number measures those distances. Seven places to visit make 5040 routes.
"""

from contextlib import suppress
from itertools import pairwise, permutations
from string import digits
from typing import TYPE_CHECKING

from sleigh.toolkit import Grid, distances

if TYPE_CHECKING:
    from random import Random

HOME = "0"

Legs = dict[tuple[str, str], int]


def parse(text: str) -> Legs:
    """Return the fewest steps from each number to each other."""
    ducts = Grid(text, allowed="#." + digits, border="#")
    marks = {digit: ducts.find(digit) for digit in digits if digit in text or digit == HOME}
    passages = {place for place, cell in enumerate(ducts.cells) if cell != "#"}
    beside = {place: [place + step for step in ducts.steps if place + step in passages] for place in passages}
    legs = {}
    for start in marks:
        steps = distances(marks[start], beside.__getitem__)
        for end, place in marks.items():
            if place not in steps:
                raise ValueError(f"no passage leads from {start} to {end}")
            legs[start, end] = steps[place]
    return legs


def shortest_route(legs: Legs, *, returns: bool) -> int:
    stops = {start for start, _ in legs} - {HOME}
    ending = [HOME] if returns else []
    return min(sum(legs[leg] for leg in pairwise([HOME, *order, *ending])) for order in permutations(stops))


def part1(legs: Legs) -> int:
    """Count the fewest steps that visit every number, starting from 0."""
    return shortest_route(legs, returns=False)


def part2(legs: Legs) -> int:
    """Count them when the robot must come back to 0."""
    return shortest_route(legs, returns=True)


def fair_input(text: str) -> bool:
    """Walls enclose the map, and the numbers run from 0 without a gap, to 2 at least."""
    rows = text.split("\n")
    edge = rows[0] + rows[-1] + "".join(row[0] + row[-1] for row in rows)
    marks = "".join(sorted(filter(str.isdigit, text)))
    return set(edge) == {"#"} and len(marks) >= 3 and digits.startswith(marks)


def random_input(random: "Random", size: int) -> str:
    """Make a lattice of passages, some of them walled up, with numbers at places that 0 can reach."""
    width, height = 5 + 2 * min(size, 40), 3 + 2 * min(size // 2, 15)
    inside = [(x, y) for x in range(1, width - 1) for y in range(1, height - 1) if x % 2 or y % 2]
    while True:
        cells = {(x, y): "." for x, y in inside if (x % 2 and y % 2) or random.random() < 0.75}
        for number, place in enumerate(random.sample(list(cells), min(size + 2, 8))):
            cells[place] = str(number)
        text = "\n".join("".join(cells.get((x, y), "#") for x in range(width)) for y in range(height))
        with suppress(ValueError):
            parse(text)
            return text
