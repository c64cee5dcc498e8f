"""Tables that fit the terminal, and the calendar's rows of stars."""

import sys
from collections.abc import Collection, Iterable, Sequence

from sleigh.terminal.lines import Piece, Styled, has_colour, one_line, say, screen_width, symbol, width

_GAP = 2
_SHORT_CELL = 9  # A time or a short answer always stays in its row.
_ROOMY_CELL = 18

_STARS = [("·", ".", "dim"), ("☆", "+", ""), ("★", "*", "yellow")]


def say_table(
    rows: Sequence[Sequence[Piece]],
    *,
    titles: Sequence[str] = (),
    right: Collection[int] = (),
    optional: Sequence[int] = (),
    indent: str = "",
    clipped: int | None = None,
) -> None:
    """Print rows of pieces in columns. The columns numbered in `right` are aligned to the right.

    If the table is too wide, the column `clipped` is shortened in a terminal. No other cell is ever cut: the
    longest become footnotes, and the `optional` columns are dropped in their order.
    """
    from rich.console import Console
    from rich.table import Column, Table
    from rich.text import Text

    if titles:
        rows = [[Styled(title, "dim") for title in titles], *rows]
    columns = {number: list(map(_cell, cells)) for number, cells in enumerate(zip(*rows, strict=True))}
    columns = {number: cells for number, cells in columns.items() if any(cell.text for cell in cells)}
    room = screen_width() - len(indent) if clipped is None or sys.stdout.isatty() else sys.maxsize
    if clipped in columns:
        most = max(width(_widest(columns[clipped]).text) - _width_of(columns) + room, _ROOMY_CELL)
        columns[clipped] = [cell._replace(text=_clip(cell.text, most)) for cell in columns[clipped]]
    notes = _make_fit(columns, list(optional), room)
    layout = (Column(justify="right" if number in right else "left") for number in columns)
    table = Table.grid(*layout, padding=(0, _GAP))
    for row in zip(*columns.values(), strict=True):
        table.add_row(*(Text(*cell) for cell in row))
    console = Console(width=10**6, color_system="standard" if has_colour(sys.stdout) else None)
    with console.capture() as capture:
        console.print(table)
    print(*(indent + line.rstrip() for line in capture.get().splitlines()), sep="\n", flush=True)
    for number, note in enumerate(notes, 1):
        say(Styled(f"{indent}[{number}] ", "dim"), note)


def _cell(piece: Piece) -> Styled:
    return Styled(one_line(piece)) if isinstance(piece, str) else piece._replace(text=one_line(piece.text))


def _make_fit(columns: dict[int, list[Styled]], optional: list[int], room: int) -> list[Styled]:
    """Narrow the columns in place, and return the cells that were replaced by a footnote's number."""
    notes: list[Styled] = []
    while _width_of(columns) > room:
        cells = max(columns.values(), key=lambda cells: width(_widest(cells).text))
        if optional and width(_widest(cells).text) <= _ROOMY_CELL:
            columns.pop(optional.pop(0), None)
        elif width(_widest(cells).text) > _SHORT_CELL:
            notes.append(_widest(cells))
            cells[cells.index(notes[-1])] = Styled(f"[{len(notes)}]", "dim")
        else:
            break
    return notes


def _width_of(columns: dict[int, list[Styled]]) -> int:
    return sum(width(_widest(cells).text) + _GAP for cells in columns.values()) - _GAP


def _clip(text: str, most: int) -> str:
    return text if len(text) <= most else f"{text[: most - 3]}..."


def _widest(cells: list[Styled]) -> Styled:
    return max(cells, key=lambda cell: width(cell.text))


def star(stars: int) -> Styled:
    """Return the calendar's symbol for 0, 1 or 2 stars."""
    return symbol(*_STARS[stars])


def star_legend() -> str:
    """Return a line that explains the symbols of `star`."""
    return f"{star(2).text} both stars  {star(1).text} one"


def marks_row(marks: Iterable[Piece], days: int, gap: str = " ") -> list[Piece]:
    """Return a calendar's row with one symbol for each day, padded to the length of `days`."""
    row = [piece for mark in marks for piece in (mark, gap)]
    return [*row, f" {gap}" * (days - len(row) // 2)]


def day_numbers(days: int, gap: str = " ") -> list[str]:
    """Return a calendar's heading as two rows: the tens, and below them the units."""
    numbers = [f"{day:2}" for day in range(1, days + 1)]
    return [gap.join(digits) for digits in zip(*numbers, strict=True)]
