"""Custom Customs: with each person's answers as a set, "anyone" is a union and "everyone" an intersection."""

from typing import TYPE_CHECKING

from sleigh.toolkit import blocks, match_lines

if TYPE_CHECKING:
    from random import Random

Group = list[set[str]]


def parse(text: str) -> list[Group]:
    groups = []
    line = 1
    for block in blocks(text):
        people = match_lines(block, r"[a-z]+", like="qed", first_line=line)
        groups.append([set(person[0]) for person in people])
        line += len(people) + 1
    return groups


def part1(groups: list[Group]) -> int:
    """Add up the questions to which anyone in a group said yes."""
    return sum(len(set.union(*group)) for group in groups)


def part2(groups: list[Group]) -> int:
    """Add up those to which everyone in a group did."""
    return sum(len(set.intersection(*group)) for group in groups)


def fair_input(text: str) -> bool:
    """Nobody answers a question twice."""
    return all(len(set(person)) == len(person) for person in text.split())


def random_input(random: "Random", size: int) -> str:
    """Make groups who answer the same few questions, the first and the last among them."""
    groups = []
    for _ in range(size):
        people = [random.sample("abmz", random.randint(1, 4)) for _ in range(random.randint(1, 4))]
        groups.append("\n".join(map("".join, people)))
    return "\n\n".join(groups)
