"""Bridge Repair: undo the operators from the right, where nearly every choice is ruled out at once.

Read the plain variant first: it tries the operators by recursion.

Going forward, any operator may come next. Going backward from the test value, the last one can be `*` only
if the last number divides the value, and `||` only if the value ends in its digits. That leaves a few goals
for the earlier numbers to make.

Three cases need care. Two equations may have the same test value, and both count. A 1 divides everything,
so a run of them would double the work at each step if equal goals were not merged. And a 0 cannot be
divided by, but multiplying by it makes 0 out of anything.
"""

import re
from typing import TYPE_CHECKING

from sleigh.toolkit import ints, match_lines

if TYPE_CHECKING:
    from random import Random


Equation = list[int]  # The test value, and then the numbers.


def parse(text: str) -> list[Equation]:
    return [ints(line[0]) for line in match_lines(text, r"\d+:(?: \d+)+", like="42: 4 3 6")]


def could_be_true(equation: Equation, *, concatenation: bool) -> bool:
    test_value, first, *others = equation
    goals = {test_value}
    for number in reversed(others):
        if number == 0 and 0 in goals:
            return True
        shift = 10 ** len(str(number))
        earlier = set()
        for goal in goals:
            if goal >= number:
                earlier.add(goal - number)
            if number and goal % number == 0:
                earlier.add(goal // number)
            if concatenation and goal % shift == number:
                earlier.add(goal // shift)
        goals = earlier
    return first in goals


def part1(equations: list[Equation]) -> int:
    """Add up the test values that `+` and `*` can make."""
    return sum(equation[0] for equation in equations if could_be_true(equation, concatenation=False))


def part2(equations: list[Equation]) -> int:
    """Add up the test values that `+`, `*` and `||` can make."""
    return sum(equation[0] for equation in equations if could_be_true(equation, concatenation=True))


def fair_input(text: str) -> bool:
    """An equation has two numbers or more, each from 1 to 999, and its test value is not 0."""
    return all(re.fullmatch(r"[1-9]\d*:( [1-9]\d{0,2}){2,}", line) for line in text.split("\n"))


def random_input(random: "Random", size: int) -> str:
    """Work out equations, and spoil some: by one, or with a number to spare. Test values may repeat."""
    lines: list[str] = []
    value = 1
    for _ in range(1 + size // 2):
        count = random.randint(2, min(size + 2, 8))
        numbers = [
            random.choice([1, 2, 10, random.randint(1, 9), random.randint(1, 999)]) for _ in range(count)
        ]
        if not lines or random.random() < 0.9:
            value = numbers[0]
            for number in numbers[1:]:
                value = random.choice([value + number, value * number, int(f"{value}{number}")])
        if random.random() < 0.2:
            value += 1
        elif random.random() < 0.3:
            numbers.insert(random.choice([0, count]), random.randint(1, 9))
        lines.append(f"{value}: {' '.join(map(str, numbers))}")
    return "\n".join(lines)
