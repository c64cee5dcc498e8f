"""All in a Single Night: this is the travelling salesman's problem, without the journey home.

Routes that have visited the same cities and stand in the same one have the same best ending, so
`routes.best_route` works each ending out only once.
"""

from itertools import combinations
from typing import TYPE_CHECKING

from sleigh.toolkit import match_lines
from sleigh_solutions.y2015.routes import Table, best_route, check_table

if TYPE_CHECKING:
    from random import Random


def parse(text: str) -> Table:
    distances: Table = {}
    lines = match_lines(text, r"(\w+) to (\w+) = (\d+)", like="Oslo to Turku = 63")
    for number, line in enumerate(lines, start=1):
        one, other, distance = line.groups()
        if one == other or other in distances.get(one, {}):
            raise ValueError(f"line {number}: expected a new pair of two cities")
        distances.setdefault(one, {})[other] = distances.setdefault(other, {})[one] = int(distance)
    check_table(distances)
    return distances


def part1(distances: Table) -> int:
    """Find the length of the shortest route through all the cities."""
    return best_route(distances, min)


def part2(distances: Table) -> int:
    """Find that of the longest."""
    return best_route(distances, max)


def fair_input(text: str) -> bool:
    """There are at least three cities, and no two are in the same spot."""
    distances = parse(text)
    return len(distances) >= 3 and all(all(row.values()) for row in distances.values())


def random_input(random: "Random", size: int) -> str:
    pairs = combinations("ABCDEFGH"[: size + 2], 2)
    longest = random.choice([9, 20, 150])
    return "\n".join(f"{one} to {other} = {random.randint(1, longest)}" for one, other in pairs)
