"""Rows with a mark for each day, as the calendar has them."""

import sys
from collections.abc import Iterable

from sleigh.ui.terminal import Piece, Styled, is_rich

_STARS = [("·", ".", "dim"), ("☆", "+", ""), ("★", "*", "yellow")]


def star(stars: int) -> Styled:
    symbol, plain, style = _STARS[stars]
    return Styled(symbol if is_rich(sys.stdout) else plain, style)


def star_legend() -> str:
    return f"{star(2).text} both stars  {star(1).text} one"


def marks_row(marks: Iterable[Piece], days: int) -> list[Piece]:
    """Two columns for each of `days`, however few have a mark."""
    row = [piece for mark in marks for piece in (mark, " ")]
    return [*row, " " * (2 * days - len(row))]


def day_numbers(days: int) -> list[str]:
    """The tens, and below them the units."""
    numbers = [f"{day:2}" for day in range(1, days + 1)]
    return [" ".join(digits) for digits in zip(*numbers, strict=True)]
