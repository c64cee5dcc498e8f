"""Gear Ratios: look round each number for symbols, since a number is easier to find whole than from a digit.

In a grid that is one string with a frame of dots, a regular expression finds the numbers, and none of them
runs on into the next row.
"""

import re
from collections import defaultdict
from math import prod
from string import digits, punctuation
from typing import NamedTuple

from sleigh.toolkit import Grid

SYMBOLS = set(punctuation) - {"."}


class Number(NamedTuple):
    value: int
    symbols: dict[int, str]
    """The symbols that it touches, by their places."""


def parse(text: str) -> list[Number]:
    grid = Grid(text, allowed=digits + punctuation, border=".")
    numbers = []
    for match in re.finditer("[0-9]+", grid.cells):
        level = range(match.start() - 1, match.end() + 1)
        around = [place + shift for shift in (-grid.stride, 0, grid.stride) for place in level]
        symbols = {place: grid.cells[place] for place in around if grid.cells[place] in SYMBOLS}
        numbers.append(Number(int(match[0]), symbols))
    return numbers


def part1(numbers: list[Number]) -> int:
    """Add up the numbers that touch a symbol."""
    return sum(number.value for number in numbers if number.symbols)


def part2(numbers: list[Number]) -> int:
    """Add up the ratios of the stars that touch exactly two numbers."""
    stars = defaultdict(list)
    for number in numbers:
        for place, symbol in number.symbols.items():
            if symbol == "*":
                stars[place].append(number.value)
    return sum(prod(values) for values in stars.values() if len(values) == 2)


def fair_input(text: str) -> bool:
    """No symbol is on the edge. A number runs from 1 to 999, and touches one symbol at most."""
    rows = text.split("\n")
    edge = rows[0] + rows[-1] + "".join(row[0] + row[-1] for row in rows)
    return (
        SYMBOLS.isdisjoint(edge)
        and not re.search(r"\b0|\d{4}", text)
        and all(len(number.symbols) <= 1 for number in parse(text))
    )
