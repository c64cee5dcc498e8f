"""Crab Cups: a table of the cup after each cup turns a move into three changes, however large the circle.

Read the plain variant first: it starts with the cups in a list.

    before:  current -> first -> second -> third -> rest ...  destination -> beyond
    after:   current -> rest ...  destination -> first -> second -> third -> beyond

The table is indexed by label, so the destination needs no search either.

Moves cannot usefully be made in batches. Cups with close labels stay close in the circle for millions of
moves, so the three cups often land just ahead of the current one, which changes every move that follows.
What can be saved is the time spent waiting for memory: at four bytes a cup the table is a tenth of the size
of a list of integers, and mostly stays in the processor's cache.
"""

from array import array
from itertools import pairwise, repeat
from typing import TYPE_CHECKING

from sleigh.toolkit import match_lines, one_line

if TYPE_CHECKING:
    from random import Random

FEWEST_CUPS = 5  # The current cup, the three that are picked up, and a destination.
REAL_LABELS = 9


def parse(text: str) -> list[int]:
    match_lines(one_line(text), r"[1-9]+", like="526184937")
    labels = list(map(int, text))
    if len(labels) < FEWEST_CUPS or sorted(labels) != list(range(1, len(labels) + 1)):
        raise ValueError(f"line 1: expected each label once, from 1 up to at least {FEWEST_CUPS}")
    return labels


def play(labels: list[int], cups: int, moves: int) -> "array[int]":
    """Return the cup that is clockwise of each cup after the moves."""
    if cups < len(labels) or moves < 0:
        raise ValueError(f"cups must be {len(labels)} or more and moves 0 or more, not {cups} and {moves}")
    after = array("I", range(1, cups + 2))
    # Beyond the labels, each cup is followed by the next higher. That leaves the two ends of their run.
    extra = [len(labels) + 1] if cups > len(labels) else []
    for cup, clockwise in pairwise([*labels, *extra]):
        after[cup] = clockwise
    after[cups if extra else labels[-1]] = labels[0]
    current = labels[0]
    for _ in repeat(None, moves):
        first = after[current]
        second = after[first]
        third = after[second]
        destination = (current - 1) or cups
        while destination == first or destination == second or destination == third:  # noqa: SIM109
            destination = (destination - 1) or cups
        rest = after[third]
        after[current] = rest
        after[third] = after[destination]
        after[destination] = first
        current = rest
    return after


def part1(labels: list[int], *, moves: int = 100) -> str:
    """List the cups that end up clockwise of cup 1."""
    after = play(labels, len(labels), moves)
    order = [after[1]]
    while after[order[-1]] != 1:
        order.append(after[order[-1]])
    return "".join(map(str, order))


def part2(labels: list[int], *, cups: int = 1_000_000, moves: int = 10_000_000) -> int:
    """Multiply the two cups that end up after cup 1 in a much larger game."""
    after = play(labels, cups, moves)
    return after[1] * after[after[1]]


def fair_input(text: str) -> bool:
    """There are nine labels."""
    return len(parse(text)) == REAL_LABELS


def random_input(random: "Random", size: int) -> str:
    return "".join(random.sample("123456789", REAL_LABELS))
