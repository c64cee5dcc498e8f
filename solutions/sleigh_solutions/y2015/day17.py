"""No Such Thing as Too Much: count the choices of containers by their total and their number, not one by one.

Each new container leaves every choice so far as it is, and adds a copy of it that holds the container too.
"""

from collections import Counter
from itertools import pairwise
from typing import TYPE_CHECKING

from sleigh.toolkit import match_lines

if TYPE_CHECKING:
    from random import Random


def parse(text: str) -> list[int]:
    return [int(line[0]) for line in match_lines(text, r"[1-9]\d*", like="35")]


def ways_to_fill(containers: list[int], liters: int) -> dict[int, int]:
    """Return how many choices hold exactly `liters`, for each number of containers that can."""
    choices = Counter({(0, 0): 1})
    for capacity in containers:
        for (held, used), ways in list(choices.items()):
            if held + capacity <= liters:
                choices[held + capacity, used + 1] += ways
    return {used: ways for (held, used), ways in choices.items() if held == liters}


def part1(containers: list[int], *, liters: int = 150) -> int:
    """Count the choices that hold the eggnog exactly."""
    return sum(ways_to_fill(containers, liters).values())


def part2(containers: list[int], *, liters: int = 150) -> int:
    """Count those among them that use the fewest containers."""
    ways = ways_to_fill(containers, liters)
    if not ways:
        raise ValueError(f"no choice of containers holds exactly {liters} liters")
    return ways[min(ways)]


def fair_input(text: str, *, liters: int = 150) -> bool:
    """Some choice holds the eggnog. No container does so alone, and all of them together hold more."""
    containers = parse(text)
    return max(containers) < liters < sum(containers) and part1(containers, liters=liters) > 0


def random_input(random: "Random", size: int, *, liters: int = 150) -> str:
    """Share the eggnog among some containers, and add others that are copies of those or smaller."""
    marks = range(1, max(liters, 2))
    cuts = sorted(random.sample(marks, min(random.randint(1, size + 1), len(marks), 6)))
    containers = [max(after - before, 1) for before, after in pairwise([0, *cuts, liters])]
    count = min(len(containers) + size, 19)
    while len(containers) < count:
        whole = random.choice(containers)
        piece = random.randint(1, whole)
        containers += random.choice([[whole], [piece], [piece, whole - piece or 1]])
    random.shuffle(containers)
    return "\n".join(map(str, containers))
