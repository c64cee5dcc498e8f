"""Trash Compactor: transpose the sheet, first as a table of words and then as a grid of characters."""

from collections.abc import Iterable
from itertools import zip_longest
from math import prod

from sleigh.toolkit import match_lines

Sheet = tuple[list[str], list[str]]  # The rows of numbers as they are written, and the operators.


def parse(text: str) -> Sheet:
    head, _, operators = text.rpartition("\n")
    rows = [line[0] for line in match_lines(head, r"[\d ]+", like="71  4 250")]
    match_lines(operators, r" *[+*][+* ]*", like="+  * +", first_line=len(rows) + 1)
    return rows, operators.split()


def grand_total(problems: Iterable[Iterable[str]], operators: list[str]) -> int:
    total = 0
    for written, operator in zip(problems, operators, strict=True):
        numbers = [int(number) for number in written]
        total += sum(numbers) if operator == "+" else prod(numbers)
    return total


def part1(sheet: Sheet) -> int:
    """Add up the answers to the problems."""
    rows, operators = sheet
    return grand_total(zip(*(row.split() for row in rows), strict=True), operators)


def part2(sheet: Sheet) -> int:
    """Add them up when each column is a number."""
    rows, operators = sheet
    problems: list[list[str]] = [[]]
    for column in zip_longest(*rows, fillvalue=" "):
        if digits := "".join(column).replace(" ", ""):
            problems[-1].append(digits)
        else:
            problems.append([])
    return grand_total([problem for problem in problems if problem], operators)
