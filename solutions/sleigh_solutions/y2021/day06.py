"""Lanternfish: fish with the same timer behave alike, so nine counts describe a school of any size.

Read the plain variant first: it starts by following each fish.

A day rotates the counts. That carries the fish at 0 round to 8, where they stand for their young, and it
remains to add the parents back at 6.
"""

from collections import deque
from typing import TYPE_CHECKING

from sleigh.toolkit import match_lines, one_line

if TYPE_CHECKING:
    from random import Random

PARENT, NEWBORN = 6, 8


def parse(text: str) -> list[int]:
    """Count the fish for each value of the timer."""
    match_lines(one_line(text), r"[0-8](?:,[0-8])*", like="2,0,8")
    return [text.count(str(timer)) for timer in range(NEWBORN + 1)]


def population(school: list[int], days: int) -> int:
    if days < 0:
        raise ValueError(f"days must be 0 or more, not {days}")
    fish = deque(school)
    for _ in range(days):
        fish.rotate(-1)
        fish[PARENT] += fish[NEWBORN]
    return sum(fish)


def part1(school: list[int], *, days: int = 80) -> int:
    """Count the fish after `days` days."""
    return population(school, days)


def part2(school: list[int], *, days: int = 256) -> int:
    """Count the fish after many more days."""
    return population(school, days)


def fair_input(text: str) -> bool:
    """There are several fish, and their timers run from 1 to 5."""
    school = parse(text)
    return sum(school[1:PARENT]) == sum(school) > 1


def random_input(random: "Random", size: int) -> str:
    return ",".join(random.choices("12345", k=size + 1))
