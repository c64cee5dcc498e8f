"""Handy Haversacks: with the colours sorted from the inside out, each part is one pass over the rules.

Read the plain variant first: it searches outwards from the shiny gold bag, and recurses inwards.

No bag ends up inside itself, so there is an order in which each colour comes after all that it holds. By the
time a colour is reached, the answer for each of its contents is known.
"""

import re
from graphlib import CycleError, TopologicalSorter
from typing import TYPE_CHECKING

from sleigh.toolkit import match_lines

if TYPE_CHECKING:
    from random import Random

Rules = dict[str, dict[str, int]]

MINE = "shiny gold"
CONTENT = r"([1-9]\d*) ([a-z]+ [a-z]+) bags?"
RULE = rf"([a-z]+ [a-z]+) bags contain (no other bags|{CONTENT}(?:, {CONTENT})*)\."


def parse(text: str) -> Rules:
    """Return how many bags of each colour each colour holds, innermost colours first."""
    rules: Rules = {}
    for number, line in enumerate(match_lines(text, RULE, like="dim tan bags contain 2 icy red bags."), 1):
        contents = re.findall(CONTENT, line[2])
        holds = {colour: int(count) for count, colour in contents}
        if line[1] in rules or len(holds) < len(contents):
            raise ValueError(f"line {number}: a colour has a second rule, or is listed twice in one")
        rules[line[1]] = holds
    if missing := {MINE}.union(*rules.values()) - rules.keys():
        raise ValueError(f"expected a rule for {min(missing)} bags")
    try:
        return {colour: rules[colour] for colour in TopologicalSorter(rules).static_order()}
    except CycleError as error:
        raise ValueError(f"{error.args[1][0]} bags end up inside themselves") from None


def part1(rules: Rules) -> int:
    """Count the colours that hold a shiny gold bag at some depth."""
    with_gold = {MINE}
    for colour, holds in rules.items():
        if not with_gold.isdisjoint(holds):
            with_gold.add(colour)
    return len(with_gold) - 1


def part2(rules: Rules) -> int:
    """Count the bags inside a shiny gold bag."""
    inside: dict[str, int] = {}
    for colour, holds in rules.items():
        inside[colour] = sum(count * (1 + inside[inner]) for inner, count in holds.items())
    return inside[MINE]


def written(colour: str, holds: dict[str, int]) -> str:
    contents = [f"{count} {inner} {'bag' if count == 1 else 'bags'}" for inner, count in holds.items()]
    return f"{colour} bags contain {', '.join(contents) or 'no other bags'}."


def fair_input(text: str) -> bool:
    """Counts have one digit, plurals are right, and no name is in another. Shiny gold holds and is held."""
    rules = parse(text)
    names = ",".join(rules)
    return (
        all(count <= 9 for holds in rules.values() for count in holds.values())
        and set(text.split("\n")) == {written(colour, holds) for colour, holds in rules.items()}
        and all(names.count(colour) == 1 for colour in rules)
        and min(part1(rules), part2(rules)) > 0
    )


def random_input(random: "Random", size: int) -> str:
    """Put some colours in order, and let each hold a few of those before it."""
    names = [f"{look} {hue}" for look in ("dim", "icy", "shiny") for hue in ("red", "tan", "blue", "gold")]
    names.remove(MINE)
    while True:
        colours = random.sample(names, min(size + 1, len(names)))
        colours.insert(random.randrange(1, len(colours)), MINE)
        lines = []
        for index, colour in enumerate(colours):
            contents = random.sample(colours[:index], random.randint(int(colour == MINE), min(index, 4)))
            lines.append(written(colour, {inner: random.randint(1, 5) for inner in contents}))
        random.shuffle(lines)
        if fair_input(text := "\n".join(lines)):
            return text
