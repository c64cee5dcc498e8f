"""Gear Ratios: look round each number for symbols, since a number is easier to find whole than from a digit.

In a grid that is one string with a frame of dots, a regular expression finds the numbers, and none of them
runs on into the next row.
"""

import re
from collections import defaultdict
from math import prod
from string import digits, punctuation
from typing import TYPE_CHECKING, NamedTuple

from sleigh.toolkit import Grid

if TYPE_CHECKING:
    from random import Random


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
    """The grid is square, with no symbol on its edge. A number is 1 to 999, beside one symbol at most."""
    rows = text.split("\n")
    edge = rows[0] + rows[-1] + "".join(row[0] + row[-1] for row in rows)
    return (
        len(rows) == len(rows[0])
        and SYMBOLS.isdisjoint(edge)
        and not re.search(r"\b0|\d{4}", text)
        and all(len(number.symbols) <= 1 for number in parse(text))
    )


def random_input(random: "Random", size: int) -> str:
    """Scatter symbols, then write numbers wherever they keep the schematic fair. Many numbers are alike."""
    side = size + 3
    rows = [["."] * side for _ in range(side)]
    for _ in range(1 + side * side // 20):
        symbol = random.choice(["*", random.choice("#$%&+-/=@")])
        rows[random.randrange(1, side - 1)][random.randrange(1, side - 1)] = symbol
    numbers = [str(random.randrange(1, 10 ** random.randint(1, 3))) for _ in range(size + 2)]
    for number in random.choices(numbers, k=side * side // 3):
        x, y = random.randint(0, side - len(number)), random.randrange(side)
        columns = slice(max(x - 1, 0), x + len(number) + 1)
        around = [cell for row in rows[max(y - 1, 0) : y + 2] for cell in row[columns]]
        is_free = set(rows[y][x : x + len(number)]) == {"."} and set(digits).isdisjoint(rows[y][columns])
        if is_free and sum(cell in SYMBOLS for cell in around) <= 1:
            rows[y][x : x + len(number)] = number
    return "\n".join(map("".join, rows))
