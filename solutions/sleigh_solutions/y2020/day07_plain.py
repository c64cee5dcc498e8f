"""Handy Haversacks: the rules are a graph, to be followed outwards from your bag and then inwards.

On the way out a colour counts once, however it is reached. On the way in it counts every time.
"""

from collections import defaultdict

from sleigh_solutions.y2020.day07 import MINE, Rules
from sleigh_solutions.y2020.day07 import parse as parse


def part1(rules: Rules) -> int:
    """Count the colours that hold a shiny gold bag at some depth."""
    held_by = defaultdict(list)
    for outer, holds in rules.items():
        for inner in holds:
            held_by[inner].append(outer)
    found = set()
    waiting = [MINE]
    while waiting:
        for outer in held_by[waiting.pop()]:
            if outer not in found:
                found.add(outer)
                waiting.append(outer)
    return len(found)


def bags_inside(rules: Rules, colour: str) -> int:
    return sum(count * (1 + bags_inside(rules, inner)) for inner, count in rules[colour].items())


def part2(rules: Rules) -> int:
    """Count the bags inside a shiny gold bag."""
    return bags_inside(rules, MINE)
