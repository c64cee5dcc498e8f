"""Tables that fit the terminal."""

import shutil
from collections.abc import Collection, Sequence

from sleigh.terminal.text import Piece, Styled, one_line, say, width

_GAP = 2
_NARROWEST_SPILL = 9  # A time or a short answer always stays in its row.
_ROOMY_CELL = 18


def heading(*titles: str) -> list[Piece]:
    return [Styled(title, "dim") for title in titles]


def screen_width() -> int:
    return shutil.get_terminal_size().columns


def say_table(
    rows: Sequence[Sequence[Piece]],
    *,
    right: Collection[int] = (),
    optional: Sequence[int] = (),
    indent: str = "",
) -> None:
    """Align the columns, to the right for those in `right`. No cell is ever cut.

    If the table is too wide, the longest cells move to a line below their row, and the `optional` columns
    are left out, in their order.
    """
    cells = [[_cell(piece) for piece in row] for row in rows]
    widths = _fitting_widths(cells, list(optional), screen_width() - len(indent))
    for row in cells:
        pieces: list[Piece] = []
        spilled: list[tuple[int, Styled]] = []
        used, start = 0, len(indent)
        for column, room in widths.items():
            cell = row[column]
            if width(cell.text) > room:
                spilled.append((start, cell))
                cell = Styled("(below)", "dim")
            if cell.text:
                at = start + (room - width(cell.text) if column in right else 0)
                pieces += [" " * (at - used), cell]
                used = at + width(cell.text)
            start += room + _GAP
        say(*pieces)
        for start, cell in spilled:
            say(" " * max(_GAP, min(start, screen_width() - width(cell.text))), cell)


def _cell(piece: Piece) -> Styled:
    return Styled(one_line(piece)) if isinstance(piece, str) else piece._replace(text=one_line(piece.text))


def _fitting_widths(cells: list[list[Styled]], optional: list[int], room: int) -> dict[int, int]:
    columns = enumerate(zip(*cells, strict=True))
    sizes = {number: sorted({width(cell.text) for cell in column}) for number, column in columns}
    widths = {number: each[-1] for number, each in sizes.items() if each[-1]}
    while sum(widths.values()) + _GAP * (len(widths) - 1) > room:
        widest = max(widths, key=widths.__getitem__)
        if optional and widths[widest] <= _ROOMY_CELL:
            widths.pop(optional.pop(0), None)
        elif widths[widest] > _NARROWEST_SPILL:
            widths[widest] = max(
                [_NARROWEST_SPILL, *(size for size in sizes[widest] if size < widths[widest])]
            )
        else:
            break
    return widths
