"""Knights of the Dinner Table: a seating plan is a round trip through the guests, as for a salesman.

Two neighbours score the sum of what each feels about the other. You score nothing with anyone, so your seat
merely cuts the circle open, and the best plan is then the best route that need not return to its start.
"""

from itertools import permutations
from typing import TYPE_CHECKING

from sleigh.toolkit import match_lines
from sleigh_solutions.y2015.routes import Table, best_route, check_table

if TYPE_CHECKING:
    from random import Random

LINE = "{} would {} {} happiness units by sitting next to {}."


def parse(text: str) -> Table:
    """Return the happiness that each pair of neighbours has between them."""
    pattern = LINE.replace(".", r"\.").format(r"(\w+)", "(gain|lose)", r"(\d+)", r"(\w+)")
    feelings: Table = {}
    for number, line in enumerate(match_lines(text, pattern, LINE.format("Ann", "gain", 3, "Bo")), start=1):
        guest, change, units, neighbour = line.groups()
        if guest == neighbour or neighbour in feelings.setdefault(guest, {}):
            raise ValueError(f"line {number}: expected a new pair of two guests")
        feelings[guest][neighbour] = int(units) if change == "gain" else -int(units)
        feelings.setdefault(neighbour, {})
    check_table(feelings)
    return {
        guest: {neighbour: units + feelings[neighbour][guest] for neighbour, units in row.items()}
        for guest, row in feelings.items()
    }


def part1(happiness: Table) -> int:
    """Find the happiness of the best seating plan."""
    return best_route(happiness, max, is_round_trip=True)


def part2(happiness: Table) -> int:
    """Find it when you sit at the table too."""
    return best_route(happiness, max)


def fair_input(text: str) -> bool:
    """There are at least three guests, with different initials, and the best plans gain happiness."""
    happiness = parse(text)
    initials = {guest[0] for guest in happiness}
    return len(initials) == len(happiness) >= 3 and part1(happiness) > 0 and part2(happiness) > 0


def random_input(random: "Random", size: int) -> str:
    most = random.choice([9, 20, 100])
    while True:
        text = "\n".join(
            LINE.format(guest, random.choice(("gain", "lose")), random.randint(1, most), neighbour)
            for guest, neighbour in permutations("ABCDEFGH"[: size + 2], 2)
        )
        if fair_input(text):
            return text
