"""Writing lines to the terminal. Control characters are escaped here, wherever the text came from.

Plain lines do not use rich, whose import would add a third to the time of a short run.
"""

import os
import re
import shutil
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple, TextIO

_STYLES = {"bold": 1, "dim": 2, "red": 31, "green": 32, "yellow": 33, "cyan": 36}
# Control characters, including Unicode's characters that reorder or break a line.
_CONTROL = re.compile("[\0-\x08\x0b-\x1f\x7f-\x9f\u061c\u200e\u200f\u2028-\u202e\u2066-\u2069]")


class Styled(NamedTuple):
    """Text with a style: `bold`, `dim`, `red`, `green`, `yellow` or `cyan`."""

    text: str
    style: str = ""


Piece = str | Styled
"""A piece of a line: a string or a `Styled`."""


def say(*pieces: Piece, stream: TextIO | None = None, verbatim: bool = False) -> None:
    """Print pieces as one line. In a terminal a long line wraps between words, unless it is `verbatim`."""
    stream = stream or sys.stdout
    coloured = has_colour(stream)
    styled = [Styled(harmless(text), style) for text, style in map(_styled, pieces)]
    if stream.isatty() and not verbatim:
        styled = list(_wrapped(styled, screen_width()))
    line = ""
    for text, style in styled:
        line += f"\x1b[{_STYLES[style]}m{text}\x1b[0m" if style and coloured and text else text
    stream.write(line + "\n")
    stream.flush()


def note(message: str) -> None:
    """Print a remark on standard error."""
    say(message, stream=sys.stderr)


def warn(message: str) -> None:
    """Print a warning on standard error."""
    say(Styled(message, "yellow"), stream=sys.stderr)


def complain(error: object) -> None:
    """Print an error on standard error."""
    say(Styled("error: ", "red"), str(error), stream=sys.stderr)


def say_coloured(text: str) -> None:
    """Print text with its escape codes for colour and weight, and escape all other codes."""
    pieces = re.split(r"(\x1b\[[0-9;]*m)", text)
    safe = "".join(piece if index % 2 else harmless(piece) for index, piece in enumerate(pieces))
    print(f"{safe}\x1b[0m", flush=True)


def _styled(piece: Piece) -> Styled:
    return Styled(piece) if isinstance(piece, str) else piece


def _wrapped(pieces: list[Styled], columns: int) -> Iterator[Styled]:
    """Wrap lines between words. A continuation is indented as far as its line's first word."""
    column, margin = 0, ""
    for text, style in pieces:
        wrapped = ""
        for gap, word in re.findall(r"( *)(\n|[^ \n]*)", text):
            if word == "\n":
                column = -len(gap) - 1
            elif column == 0:
                margin = gap
            elif word and column + len(gap) + width(word) > columns and (gap or not wrapped):
                gap, column = "\n" + margin, -1
            wrapped, column = wrapped + gap + word, column + len(gap) + width(word)
        yield Styled(wrapped, style)


def harmless(text: str) -> str:
    """Return text that is safe to print: every control character but newline and tab is escaped."""
    return _CONTROL.sub(lambda found: ascii(found[0])[1:-1], text)


def one_line(text: str) -> str:
    """Return `harmless` text on one line, with newlines escaped and tabs as spaces."""
    return harmless(text).replace("\n", "\\n").replace("\t", " ")


def is_rich(stream: TextIO) -> bool:
    """Is the stream a terminal that can show symbols and move its cursor?"""
    return stream.isatty() and os.environ.get("TERM") != "dumb" and _is_unicode(stream)


def _is_unicode(stream: TextIO) -> bool:
    return (getattr(stream, "encoding", None) or "utf-8").lower() == "utf-8"


def has_colour(stream: TextIO) -> bool:
    """Can the stream show colours, and does the user want them?"""
    return is_rich(stream) and not os.environ.get("NO_COLOR")


def symbol(fancy: str, plain: str, style: str) -> Styled:
    """Return the `fancy` symbol if standard output can show it, or else the `plain` one."""
    return Styled(fancy if is_rich(sys.stdout) else plain, style)


def screen_width() -> int:
    """Return the number of columns in the terminal."""
    return shutil.get_terminal_size().columns


def width(text: str) -> int:
    """Return the number of columns that the text takes."""
    if text.isascii():
        return len(text)
    from rich.cells import cell_len

    return cell_len(text)


def duration(seconds: float | None) -> str:
    """Format a time with three significant digits in a fitting unit. None gives an empty string."""
    if seconds is None:
        return ""
    micro = "µs" if _is_unicode(sys.stdout) else "us"
    for unit, size in ((micro, 1e-6), ("ms", 1e-3), ("s", 1)):
        value = seconds / size
        if value < 999.5 or unit == "s":
            break
    decimals = 0 if value >= 99.95 else 1 if value >= 9.995 else 2
    return f"{value:.{decimals}f} {unit}"


def count(number: int, noun: str) -> str:
    """Format a number with its noun, such as `1 day` or `3 days`."""
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def short_path(path: Path) -> str:
    """Format a path, relative to the working folder if it is inside that."""
    return str(path.relative_to(Path.cwd()) if path.is_relative_to(Path.cwd()) else path)
