"""Rows with a mark for each day, as the calendar has them."""

from collections.abc import Iterable

from sleigh.terminal.text import Piece, Styled, symbol

_STARS = [("·", ".", "dim"), ("☆", "+", ""), ("★", "*", "yellow")]


def star(stars: int) -> Styled:
    return symbol(*_STARS[stars])


def star_legend() -> str:
    return f"{star(2).text} both stars  {star(1).text} one"


def marks_row(marks: Iterable[Piece], days: int, gap: str = " ") -> list[Piece]:
    """Make room for each of `days`, however few have a mark."""
    row = [piece for mark in marks for piece in (mark, gap)]
    return [*row, f" {gap}" * (days - len(row) // 2)]


def day_numbers(days: int, gap: str = " ") -> list[str]:
    """Return two rows: the tens, and below them the units."""
    numbers = [f"{day:2}" for day in range(1, days + 1)]
    return [gap.join(digits) for digits in zip(*numbers, strict=True)]
