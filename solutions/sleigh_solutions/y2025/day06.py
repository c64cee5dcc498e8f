"""Trash Compactor: cut the sheet at its blank columns, and each problem is a small grid of digits.

Read the plain variant first: it transposes the words, and then the characters.

Part 1 reads that grid's rows, and part 2 its columns. Sums and products do not depend on the order of their
numbers, so it does not matter that cephalopods read from right to left.
"""

import re
from collections.abc import Iterable
from itertools import zip_longest
from math import prod
from typing import TYPE_CHECKING, NamedTuple

from sleigh.toolkit import match_lines

if TYPE_CHECKING:
    from random import Random

REAL_ROWS = 4


class Problem(NamedTuple):
    operator: str
    rows: list[str]

    def columns(self) -> list[str]:
        return list(map("".join, zip(*self.rows, strict=True)))


def parse(text: str) -> list[Problem]:
    head, _, operators = text.rpartition("\n")
    rows = [line[0] for line in match_lines(head, r"[\d ]+", like="71  4 250")]
    match_lines(operators, r" *[+*][+* ]*", like="+  * +", first_line=len(rows) + 1)
    # An editor may have trimmed the spaces at the end of a line.
    columns = list(zip_longest(*rows, operators, fillvalue=" "))
    blank = (" ",) * (len(rows) + 1)
    problems = []
    for found in re.finditer("#+", "".join(" " if column == blank else "#" for column in columns)):
        *numbers, operator = map("".join, zip(*columns[found.start() : found.end()], strict=True))
        for line, item in enumerate([*numbers, operator], start=1):
            if len(item.split()) != 1 or (line > len(rows) and len(item.strip()) > 1):
                raise ValueError(
                    f"line {line}, column {found.start() + 1}: expected one item of this problem"
                )
        problems.append(Problem(operator.strip(), numbers))
    return problems


def solve(operator: str, written: Iterable[str]) -> int:
    numbers = [int(number.replace(" ", "")) for number in written if number.strip()]
    return sum(numbers) if operator == "+" else prod(numbers)


def part1(problems: list[Problem]) -> int:
    """Add up the answers when each row is a number."""
    return sum(solve(problem.operator, problem.rows) for problem in problems)


def part2(problems: list[Problem]) -> int:
    """Add them up when each column is a number."""
    return sum(solve(problem.operator, problem.columns()) for problem in problems)


def worksheet(problems: list[Problem]) -> str:
    pieces = [[*rows, operator.ljust(len(rows[0]))] for operator, rows in problems]
    return "\n".join(map(" ".join, zip(*pieces, strict=True)))


def fair_input(text: str) -> bool:
    """There are four rows of numbers, no zeros and no gaps in a column. Each operator is on the left."""
    problems = parse(text)
    return (
        text == worksheet(problems)
        and "0" not in text
        and all(len(problem.rows) == REAL_ROWS for problem in problems)
        and all(len(column.split()) == 1 for problem in problems for column in problem.columns())
    )


def random_input(random: "Random", size: int) -> str:
    problems = []
    for _ in range(size + 1):
        lengths = sorted(
            random.choices(range(1, min(size, 3) + 2), k=REAL_ROWS), reverse=random.random() < 0.5
        )
        align = random.choice((str.ljust, str.rjust))
        rows = [align("".join(random.choices("123456789", k=length)), max(lengths)) for length in lengths]
        problems.append(Problem(random.choice("+*"), rows))
    return worksheet(problems)
