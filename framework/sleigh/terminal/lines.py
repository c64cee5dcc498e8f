"""Writing to the terminal. Every piece of text is made harmless here, wherever it came from.

Plain lines do without rich, which would add a third to the time of a short run.
"""

import os
import re
import shutil
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple, TextIO

_STYLES = {"bold": 1, "dim": 2, "red": 31, "green": 32, "yellow": 33, "cyan": 36}
# These are the control characters, and those that reorder or break a line.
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
    return stream.isatty() and os.environ.get("TERM") != "dumb" and _is_unicode(stream)


def _is_unicode(stream: TextIO) -> bool:
    return (getattr(stream, "encoding", None) or "utf-8").lower() == "utf-8"


def has_colour(stream: TextIO) -> bool:
    return is_rich(stream) and not os.environ.get("NO_COLOR")


def symbol(fancy: str, plain: str, style: str) -> Styled:
    """Return a mark for standard output, in the form that it can show."""
    return Styled(fancy if is_rich(sys.stdout) else plain, style)


def screen_width() -> int:
    return shutil.get_terminal_size().columns


def say(*pieces: Piece, stream: TextIO | None = None, verbatim: bool = False) -> None:
    """A terminal gets long lines broken between words, unless they are data that must stay `verbatim`."""
    stream = stream or sys.stdout
    coloured = has_colour(stream)
    styled = [Styled(harmless(text), style) for text, style in map(_styled, pieces)]
    line = ""
    for text, style in styled if verbatim or not stream.isatty() else _broken(styled, screen_width()):
        line += f"\x1b[{_STYLES[style]}m{text}\x1b[0m" if style and coloured and text else text
    stream.write(line + "\n")
    stream.flush()


def _broken(pieces: list[Styled], columns: int) -> Iterator[Styled]:
    """A line goes on below its own first word."""
    column, margin = 0, ""
    for text, style in pieces:
        broken = ""
        for gap, word in re.findall(r"( *)(\n|[^ \n]*)", text):
            if word == "\n":
                column = -len(gap) - 1
            elif column == 0:
                margin = gap
            elif word and column + len(gap) + width(word) > columns and (gap or not broken):
                gap, column = "\n" + margin, -1
            broken, column = broken + gap + word, column + len(gap) + width(word)
        yield Styled(broken, style)


def say_coloured(text: str) -> None:
    """Let through the codes for colour and weight, and nothing else."""
    pieces = re.split(r"(\x1b\[[0-9;]*m)", text)
    safe = "".join(piece if index % 2 else harmless(piece) for index, piece in enumerate(pieces))
    print(f"{safe}\x1b[0m", flush=True)


def note(message: str) -> None:
    say(message, stream=sys.stderr)


def warn(message: str) -> None:
    say(Styled(message, "yellow"), stream=sys.stderr)


def complain(error: object) -> None:
    say(Styled("error: ", "red"), str(error), stream=sys.stderr)


def width(text: str) -> int:
    if text.isascii():
        return len(text)
    from rich.cells import cell_len

    return cell_len(text)


def duration(seconds: float | None) -> str:
    """Give three significant digits in a fitting unit."""
    if seconds is None:
        return ""
    micro = "µs" if _is_unicode(sys.stdout) else "us"
    for unit, size in ((micro, 1e-6), ("ms", 1e-3), ("s", 1)):
        value = seconds / size
        if value < 999.5 or unit == "s":
            break
    return f"{value:.{0 if value >= 99.95 else 1 if value >= 9.995 else 2}f} {unit}"


def count(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def short_path(path: Path) -> str:
    return str(path.relative_to(Path.cwd()) if path.is_relative_to(Path.cwd()) else path)


def _styled(piece: Piece) -> Styled:
    return Styled(piece) if isinstance(piece, str) else piece
