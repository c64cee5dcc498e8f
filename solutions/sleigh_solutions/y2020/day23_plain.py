"""Crab Cups: a few cups can be moved about in a list, but a million need a table of the cup after each cup.

A move then changes three entries, and nothing is searched for or shifted.
"""

from itertools import pairwise

from sleigh_solutions.y2020.day23 import parse as parse


def destination_of(current: int, lifted: list[int], highest: int) -> int:
    label = current
    while label == current or label in lifted:
        label = label - 1 if label > 1 else highest
    return label


def part1(labels: list[int], *, moves: int = 100) -> str:
    """List the cups that end up clockwise of cup 1."""
    circle = labels  # The current cup is always at the front.
    for _ in range(moves):
        current, lifted, rest = circle[0], circle[1:4], circle[4:]
        gap = rest.index(destination_of(current, lifted, len(labels))) + 1
        circle = [*rest[:gap], *lifted, *rest[gap:], current]
    one = circle.index(1)
    return "".join(map(str, circle[one + 1 :] + circle[:one]))


def part2(labels: list[int], *, cups: int = 1_000_000, moves: int = 10_000_000) -> int:
    """Multiply the two cups that end up after cup 1 in a much larger game."""
    if cups < len(labels):
        raise ValueError(f"cups must be {len(labels)} or more, not {cups}")
    after = [0] * (cups + 1)
    for cup, clockwise in pairwise([*labels, *range(len(labels) + 1, cups + 1), labels[0]]):
        after[cup] = clockwise
    current = labels[0]
    for _ in range(moves):
        first = after[current]
        second = after[first]
        third = after[second]
        destination = destination_of(current, [first, second, third], cups)
        after[current] = after[third]
        after[third] = after[destination]
        after[destination] = first
        current = after[current]
    return after[1] * after[after[1]]
