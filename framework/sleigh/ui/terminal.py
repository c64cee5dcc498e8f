"""Writing to the terminal. Every piece of text is made harmless here, wherever it came from.

Plain lines do without rich, which would add a third to the time of a short run.
"""

import math
import os
import re
import sys
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import NamedTuple, TextIO

_STYLES = {"bold": 1, "dim": 2, "red": 31, "green": 32, "yellow": 33, "cyan": 36}
# Control characters, and those that reorder or break a line.
_ACTIVE = re.compile("[\0-\x08\x0b-\x1f\x7f-\x9f\u061c\u200e\u200f\u2028-\u202e\u2066-\u2069]")


class Styled(NamedTuple):
    text: str
    style: str = ""


Piece = str | Styled


def harmless(text: str) -> str:
    """Keep line breaks and tabs, and spell out every other control character."""
    return _ACTIVE.sub(lambda found: ascii(found[0])[1:-1], text)


def one_line(text: str) -> str:
    return harmless(text).replace("\n", "\\n").replace("\t", " ")


def is_rich(stream: TextIO) -> bool:
    """Can it show symbols and move its cursor?"""
    return stream.isatty() and os.environ.get("TERM") != "dumb" and stream.encoding.lower() == "utf-8"


def has_colour(stream: TextIO) -> bool:
    return is_rich(stream) and not os.environ.get("NO_COLOR")


def symbol(fancy: str, plain: str, style: str) -> Styled:
    """A mark for standard output, in the form that it can show."""
    return Styled(fancy if is_rich(sys.stdout) else plain, style)


def say(*pieces: Piece, stream: TextIO | None = None) -> None:
    stream = stream or sys.stdout
    coloured = has_colour(stream)
    line = ""
    for text, style in map(_styled, pieces):
        text = harmless(text)
        line += f"\x1b[{_STYLES[style]}m{text}\x1b[0m" if style and coloured and text else text
    stream.write(line + "\n")
    stream.flush()


def note(message: str) -> None:
    say(message, stream=sys.stderr)


def warn(message: str) -> None:
    say(Styled(message, "yellow"), stream=sys.stderr)


def complain(error: object) -> None:
    say(Styled("error: ", "red"), str(error), stream=sys.stderr)


def say_table(rows: Sequence[Sequence[Piece]], *, right: Iterable[int] = (), indent: str = "") -> None:
    """Align columns by the width that they take on screen. Nothing is cut; `right` lists columns."""
    cells = [[Styled(one_line(text), style) for text, style in map(_styled, row)] for row in rows]
    widths = [max(width(cell.text) for cell in column) for column in zip(*cells, strict=True)]
    right = set(right)
    for row in cells:
        pieces: list[Piece] = []
        gap = indent
        for column, cell in enumerate(row):
            padding = " " * (widths[column] - width(cell.text))
            if cell.text:
                pieces += [gap + (padding if column in right else ""), cell]
                gap = "  " + ("" if column in right else padding)
            elif widths[column]:
                gap += padding + "  "
        say(*pieces)


def heading(*titles: str) -> list[Piece]:
    return [Styled(title, "dim") for title in titles]


def width(text: str) -> int:
    if text.isascii():
        return len(text)
    from rich.cells import cell_len

    return cell_len(text)


def duration(seconds: float | None) -> str:
    """Three significant digits in a fitting unit."""
    if seconds is None:
        return ""
    micro = "µs" if sys.stdout.encoding.lower() == "utf-8" else "us"
    for unit, size in ((micro, 1e-6), ("ms", 1e-3), ("s", 1)):
        value = seconds / size
        if value < 999.5 or unit == "s":
            break
    return f"{value:.{0 if value >= 99.95 else 1 if value >= 9.995 else 2}f} {unit}"


def clock_time(seconds: float) -> str:
    """A wait in its two largest units, such as `4m 07s`."""
    minutes, seconds = divmod(math.ceil(seconds), 60)
    hours, minutes = divmod(minutes, 60)
    days, hours = divmod(hours, 24)
    if days or hours:
        return f"{days}d {hours:02}h" if days else f"{hours}h {minutes:02}m"
    return f"{minutes}m {seconds:02}s" if minutes else f"{seconds}s"


def count(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def short_path(path: Path) -> str:
    return str(path.relative_to(Path.cwd()) if path.is_relative_to(Path.cwd()) else path)


def _styled(piece: Piece) -> Styled:
    return Styled(piece) if isinstance(piece, str) else piece
