"""Aunt Sue: the right aunt is the only one of whom nothing that you remember contradicts the ticker tape.

The parts differ only in how a remembered number is compared with a reading.
"""

from collections.abc import Callable, Mapping
from operator import eq, gt, lt
from typing import TYPE_CHECKING

from sleigh.toolkit import match_lines

if TYPE_CHECKING:
    from random import Random

TAPE = {
    "children": 3,
    "cats": 7,
    "samoyeds": 2,
    "pomeranians": 3,
    "akitas": 0,
    "vizslas": 0,
    "goldfish": 5,
    "trees": 3,
    "cars": 2,
    "perfumes": 1,
}
RANGES = {"cats": gt, "trees": gt, "pomeranians": lt, "goldfish": lt}
REAL_MEMORIES = 3

Aunt = tuple[int, list[tuple[str, int]]]  # Her number, and how many she has of some things.
Comparisons = Mapping[str, Callable[[int, int], bool]]


def parse(text: str) -> list[Aunt]:
    memory = rf"(?:{'|'.join(TAPE)}): \d+"
    aunts = []
    for line in match_lines(text, rf"Sue (\d+): ({memory}(?:, {memory})*)", like="Sue 1: cars: 4, cats: 0"):
        memories = (each.split(": ") for each in line[2].split(", "))
        aunts.append((int(line[1]), [(thing, int(count)) for thing, count in memories]))
    return aunts


def suspects(aunts: list[Aunt], comparisons: Comparisons) -> list[int]:
    """Return the numbers of the aunts who fit the tape."""
    return [
        number
        for number, memories in aunts
        if all(comparisons.get(thing, eq)(count, TAPE[thing]) for thing, count in memories)
    ]


def only(numbers: list[int]) -> int:
    if len(numbers) != 1:
        raise ValueError(f"expected exactly one aunt to fit the tape, found {len(numbers)}")
    return numbers[0]


def part1(aunts: list[Aunt]) -> int:
    """Find the aunt who fits the readings exactly."""
    return only(suspects(aunts, {}))


def part2(aunts: list[Aunt]) -> int:
    """Find the one who fits when four of the readings are bounds."""
    return only(suspects(aunts, RANGES))


def fair_input(text: str) -> bool:
    """The aunts are numbered from 1, you remember three things of each, and each part has its own aunt."""
    aunts = parse(text)
    exact, ranged = suspects(aunts, {}), suspects(aunts, RANGES)
    return (len(exact) == len(ranged) == 1 and exact != ranged) and all(
        number == place and len(dict(memories)) == len(memories) == REAL_MEMORIES
        for place, (number, memories) in enumerate(aunts, start=1)
    )


def random_input(random: "Random", size: int) -> str:
    """Make aunts who come close to the readings. A few counts are 10, which has two digits."""

    def count(thing: str) -> int:
        return 10 if random.random() < 0.1 else abs(TAPE[thing] + random.choice((-1, 0, 0, 1)))

    def memories() -> str:
        things = random.sample(list(TAPE), REAL_MEMORIES)
        return ", ".join(f"{thing}: {count(thing)}" for thing in things)

    while True:
        text = "\n".join(f"Sue {number}: {memories()}" for number in range(1, min(size, 15) + 2))
        if fair_input(text):
            return text
