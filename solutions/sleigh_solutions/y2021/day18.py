"""Snailfish: a number is a flat list of its regular numbers, and most sums are never worth working out.

Read the plain variant first: it explodes and splits one step at a time.

Reducing has two phases. First every pair that the addition pushed too deep explodes, which can be done for
each operand beforehand. After that a pair is too deep only at the moment when a split makes it, so one
cursor can do the rest, stepping back whenever an explosion throws something to its left.

Reducing moves value about and spills some off the ends, but never makes any. To beat the best magnitude so
far, a sum needs a certain total, even if it had 9s in all the places that count most. Part 2 tries the
heaviest operands first, skips those that fall short of that total, and drops a sum once it spills too much.

The homework must be reduced already, as the puzzle says. Two equal lines count as different numbers.
Part 2 refuses homework on which it would have to try more than MOST_SUMS sums.
"""

import re
from bisect import bisect_right
from itertools import accumulate
from typing import TYPE_CHECKING, NamedTuple

from sleigh.toolkit import match_lines

if TYPE_CHECKING:
    from random import Random

DEEPEST = 4
PLACES = 2**DEEPEST
# What each deepest place counts for in a magnitude: 3 for each left turn to it, times 2 for each right.
WEIGHTS = (81, 54, 54, 36, 54, 36, 36, 24, 54, 36, 36, 24, 36, 24, 24, 16)
MOST_SUMS = 100_000  # A real part 2 has 9,900 to choose from.


class Number(NamedTuple):
    values: list[int]  # The regular numbers, from left to right.
    widths: list[int]  # How many of the 16 deepest places each one covers: 1 if inside four pairs.


class Operand(NamedTuple):
    """A number put inside one more pair, after the explosions that this causes."""

    values: list[int]
    widths: list[int]
    thrown_left: int
    thrown_right: int
    bounces: bool  # Its first pair exploded, so whatever comes from the left is thrown back.


def parse(text: str) -> list[Number]:
    lines = [line[0] for line in match_lines(text, r"\[[][,\d]+", like="[[4,0],7]")]
    # Each round shrinks the innermost pairs to a digit, so a reduced number ends as one digit.
    for _ in range(DEEPEST):
        text = re.sub(r"\[\d,\d\]", "0", text)
    for line, rest in enumerate(text.split("\n"), start=1):
        if rest != "0":
            raise ValueError(f"line {line}: expected a pair of digits and pairs, at most {DEEPEST} deep")
    return [flatten(line) for line in lines]


def flatten(line: str) -> Number:
    values, widths = [], []
    width = PLACES
    for character in line:
        if character == "[":
            width //= 2
        elif character == "]":
            width *= 2
        elif character != ",":
            values.append(int(character))
            widths.append(width)
    return Number(values, widths)


def nest(number: Number) -> Operand:
    values, widths = [0], []  # The first value catches what is thrown off the left end.
    thrown = 0
    regulars = zip(*number, strict=True)
    for value, width in regulars:
        if width == 1:
            values[-1] += value + thrown
            values.append(0)
            widths.append(1)
            thrown, _ = next(regulars)
        else:
            values.append(value + thrown)
            widths.append(width // 2)
            thrown = 0
    return Operand(values[1:], widths, values[0], thrown, bounces=number.widths[0] == 1)


def add(left: Operand, right: Operand, needed: int = 0) -> Number | None:
    """Return the reduced sum, or None as soon as its regular numbers total less than `needed`."""
    values = left.values + right.values
    widths = left.widths + right.widths
    seam = len(left.values)
    values[seam - 1] += right.thrown_left
    values[seam - right.bounces] += left.thrown_right

    spare = sum(values) - needed
    last = len(values) - 1
    at = 0
    while at <= last:
        value = values[at]
        if value < 10:
            at += 1
            continue
        half = value // 2
        if widths[at] > 1:
            values[at] = value - half
            values.insert(at, half)
            widths[at] //= 2
            widths.insert(at, widths[at])
            last += 1
            continue
        # The split makes a pair that explodes at once.
        values[at] = 0
        if at < last:
            values[at + 1] += value - half
        elif (spare := spare - (value - half)) < 0:
            return None
        if at:
            values[at - 1] += half
            at += -1 if values[at - 1] > 9 else 1
        elif (spare := spare - half) < 0:
            return None
    return Number(values, widths)


def magnitude(number: Number) -> int:
    total = place = 0
    for value, width in zip(*number, strict=True):
        # A wide number lacks the last few left turns on the way to its first place.
        total += value * WEIGHTS[place] // 3 ** (width.bit_length() - 1)
        place += width
    return total


def part1(homework: list[Number]) -> int:
    """Find the magnitude of the sum of all the numbers."""
    total = homework[0]
    for number in homework[1:]:
        reduced = add(nest(total), nest(number))
        assert reduced is not None  # Nothing is needed of it.
        total = reduced
    return magnitude(total)


def part2(homework: list[Number]) -> int:
    """Find the largest magnitude of a sum of two."""
    if len(homework) < 2:
        raise ValueError("the homework has only one number, and a sum needs two")
    # The greatest magnitude for each total: fill the weightiest places first.
    ceilings = [0, *accumulate(weight for weight in sorted(WEIGHTS, reverse=True) for _ in range(9))]
    operands = [nest(number) for number in homework]
    lefts = sorted(((sum(each.values) + each.thrown_right, each) for each in operands), reverse=True)
    rights = sorted(((sum(each.values) + each.thrown_left, each) for each in operands), reverse=True)
    best = needed = sums = 0
    for left_total, left in lefts:
        for right_total, right in rights:
            if left_total + right_total < needed:
                break
            if (sums := sums + 1) > MOST_SUMS:
                raise ValueError(f"the homework is too long: more than {MOST_SUMS} sums could be the largest")
            if left is not right and (number := add(left, right, needed)):
                best = max(best, magnitude(number))
                needed = bisect_right(ceilings, best)
    return best


def fair_input(text: str) -> bool:
    """There are several numbers, and no two are equal."""
    return len(parse(text)) == len(set(text.split("\n"))) > 1


def random_input(random: "Random", size: int) -> str:
    """Make reduced numbers. Even at size 1 many are deep enough to explode when they are added."""

    def pair(depth: int) -> str:
        left, right = (
            pair(depth + 1) if depth < DEEPEST and random.random() < nesting else random.randint(0, 9)
            for _ in range(2)
        )
        return f"[{left},{right}]"

    nesting = min(0.3 + 0.1 * size, 0.7)
    while True:
        if fair_input(text := "\n".join(pair(depth=1) for _ in range(min(2 + size // 2, 100)))):
            return text
