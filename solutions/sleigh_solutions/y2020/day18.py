"""Operation Order: the shunting-yard method evaluates either kind of maths, given the rank of each operator.

Operators wait on a stack. One is carried out as soon as the next operator does not outrank it, since nothing
further on can then claim its right operand. Brackets rank lowest: a closing one carries out all that waits,
down to the opening one.
"""

import re
from itertools import accumulate
from typing import TYPE_CHECKING

from sleigh.toolkit import match_lines

if TYPE_CHECKING:
    from random import Random

Expression = list[str]

OPERAND = r"\(*\d+\)*"


def parse(text: str) -> list[Expression]:
    lines = match_lines(text, rf"{OPERAND}(?: [+*] {OPERAND})*", like="7 * (2 + 9)")
    expressions = [re.findall(r"\d+|\S", line[0]) for line in lines]
    for number, tokens in enumerate(expressions, start=1):
        depths = list(accumulate((token == "(") - (token == ")") for token in tokens))
        if min(depths) < 0 or depths[-1] != 0:
            raise ValueError(f"line {number}: the brackets do not match")
    return expressions


def evaluate(expression: Expression, operator_ranks: dict[str, int]) -> int:
    rank = {"(": 0, ")": 0, **operator_ranks}
    values: list[int] = []
    waiting = ["("]
    for token in [*expression, ")"]:
        if token == "(":
            waiting.append(token)
        elif token not in rank:
            values.append(int(token))
        else:
            while waiting[-1] != "(" and rank[waiting[-1]] >= rank[token]:
                right, left = values.pop(), values.pop()
                values.append(left + right if waiting.pop() == "+" else left * right)
            if token == ")":
                waiting.pop()
            else:
                waiting.append(token)
    return values[0]


def part1(homework: list[Expression]) -> int:
    """Add up the results when the operators rank alike."""
    return sum(evaluate(expression, {"+": 1, "*": 1}) for expression in homework)


def part2(homework: list[Expression]) -> int:
    """Add them up when addition comes first."""
    return sum(evaluate(expression, {"+": 2, "*": 1}) for expression in homework)


def fair_input(text: str) -> bool:
    """Numbers are single digits, and every line and every pair of brackets has an operator of its own."""
    flat = r"[1-9](?: [+*] [1-9])+"
    reduced = 1
    while reduced:
        text, reduced = re.subn(rf"\({flat}\)", "1", text)
    return all(re.fullmatch(flat, line) for line in text.split("\n"))


def random_input(random: "Random", size: int) -> str:
    """Make lines whose brackets nest two deep at most, as real ones do."""

    def expression(depth: int) -> str:
        first, *others = (
            f"({expression(depth - 1)})" if depth and random.random() < 0.3 else str(random.randint(2, 9))
            for _ in range(random.randint(2, min(size + 2, 6)))
        )
        return first + "".join(f" {random.choice('+*')} {operand}" for operand in others)

    return "\n".join(expression(depth=2) for _ in range((size + 1) // 2))
