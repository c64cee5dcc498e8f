"""Bridge Repair: undo the operators from the right, where nearly every choice is ruled out at once.

Going forward, any operator may come next. Going backward from the test value, the last one can be `*` only
if the last number divides the value, and `||` only if the value ends in its digits. That leaves a few goals
for the earlier numbers to make. The goals of all the equations share one array, and step back together.

Three cases need care. Two equations may have the same test value, and both count. A 1 divides everything,
so a run of them would double the work at each step if equal goals were never merged. And a 0 cannot be
divided by, but multiplying by it makes 0 out of anything.
"""

import re
from typing import NamedTuple

import numpy as np

from sleigh.toolkit import match_lines

Integers = np.ndarray[tuple[int, ...], np.dtype[np.int64]]

MOST_DIGITS = 18  # For 64-bit arithmetic. With a longer number the arrays hold Python's integers.
CROWD = 16  # Goals for each equation. With fewer, merging the equal ones costs more than it saves.
MOST_GOALS = 200_000  # The problem is NP-hard, and one very long equation can need any amount of memory.


class Equations(NamedTuple):
    numbers: Integers  # All those of the input, in order, test values included.
    starts: Integers  # Each equation's first place in `numbers`, which holds its test value.
    lengths: Integers  # How many places each equation takes.


def parse(text: str) -> Equations:
    lines = match_lines(text, r"\d+:(?: \d+)+", like="42: 4 3 6")
    lengths = np.array([line[0].count(" ") + 1 for line in lines])
    words = text.replace(":", "")
    numbers = np.fromstring(words, np.int64, sep=" ")  # What does not fit becomes the largest that does.
    if numbers.max() >= 10**MOST_DIGITS:
        numbers = np.array(list(map(int, words.split())), object)
    return Equations(numbers, lengths.cumsum() - lengths, lengths)


def shifts(numbers: Integers) -> Integers:
    """Return the power of ten by which concatenating each number multiplies what came before."""
    powers = np.array([10**digits for digits in range(1, len(str(numbers.max())) + 1)], numbers.dtype)
    return powers[powers.searchsorted(numbers, side="right")]


def calibration_result(equations: Equations, concatenation: bool) -> int:
    numbers, starts, lengths = equations
    shift = shifts(numbers) if concatenation else None
    is_first = np.zeros(len(numbers), bool)
    is_first[starts + 1] = True
    made = np.zeros(len(numbers), bool)  # The places at which some goal was met.

    # Each goal is a value for an equation's numbers to make, up to and including the one at its place.
    goals, places = numbers[starts], starts + lengths - 1
    while len(goals):
        number, first = numbers[places], is_first[places]
        rest = goals - number
        made[places[(rest == 0) & (first | (number == 0))]] = True

        added = (rest >= 0) & ~first
        multiplied = (number > 0) & (goals % np.maximum(number, 1) == 0) & ~first
        earlier = [rest[added], goals[multiplied] // number[multiplied]]
        undone = [places[added], places[multiplied]]
        if shift is not None:
            joined = added & (rest % shift[places] == 0)
            earlier.append(rest[joined] // shift[places[joined]])
            undone.append(places[joined])
        goals, places = np.concatenate(earlier), np.concatenate(undone) - 1
        if len(goals) > CROWD * len(starts):
            goals, places = merge(goals, places, most=MOST_GOALS + CROWD * len(starts))

    could_be_true = np.logical_or.reduceat(made, starts)
    return sum(numbers[starts[could_be_true]].tolist())


def merge(goals: Integers, places: Integers, most: int) -> tuple[Integers, Integers]:
    """Keep one of each goal at each place."""
    order = np.lexsort((goals, places))
    goals, places = goals[order], places[order]
    new = np.append(True, (goals[1:] != goals[:-1]) | (places[1:] != places[:-1]))
    if np.count_nonzero(new) > most:
        raise ValueError(f"the equations leave over {most} possibilities open at once")
    return goals[new], places[new]


def part1(equations: Equations) -> int:
    """Add up the test values that `+` and `*` can make."""
    return calibration_result(equations, concatenation=False)


def part2(equations: Equations) -> int:
    """Add up the test values that `+`, `*` and `||` can make."""
    return calibration_result(equations, concatenation=True)


def fair_input(text: str) -> bool:
    """An equation has two numbers or more, each from 1 to 999, and its test value is not 0."""
    return all(re.fullmatch(r"[1-9]\d*:( [1-9]\d{0,2}){2,}", line) for line in text.split("\n"))
