"""Playing a film in the terminal."""

import shutil
import sys
import time
from collections.abc import Iterable
from contextlib import suppress
from functools import cache
from itertools import groupby, zip_longest
from queue import Empty, SimpleQueue

from sleigh.plugins.show.film import Colour, Film, Frame
from sleigh.terminal import Keyboard, has_colour, width

_STEPS = {".": 1, "\x1b[C": 1, ",": -1, "\x1b[D": -1}
_SPEEDS = {"+": 2.0, "=": 2.0, "\x1b[A": 2.0, "-": 0.5, "\x1b[B": 0.5}
_KEYS = "space pause  , . step  + - speed  q quit"
_HIDE_CURSOR, _SHOW_CURSOR, _PLAIN = "\x1b[?25l", "\x1b[?25h", "\x1b[0m"


def play(film: Film, fps: float) -> None:
    """Play to the end, and leave the last frame on the screen."""
    keys: SimpleQueue[str] = SimpleQueue()
    index, paused, height = 0, False, 0
    with Keyboard(keys.put):
        try:
            while frame := film.frame(index):
                due = time.monotonic() + 1 / fps
                pace = "paused" if paused else f"{fps:g} a second"
                status = f"frame {film.skipped + index + 1}  {pace}  {_KEYS}"
                height = _draw(film, frame, status, over=height)
                key = None
                with suppress(Empty):
                    key = keys.get(timeout=1 if paused else max(0, due - time.monotonic()))
                if key == "q":
                    return
                if key in _STEPS:
                    paused, onward = True, max(0, index + _STEPS[key])
                    index = onward if film.frame(onward) else index
                elif key is not None:
                    paused ^= key == " "
                    fps = min(max(fps * _SPEEDS.get(key, 1), 0.25), 1000)
                elif not paused:
                    index += 1
        finally:
            print(_PLAIN + _SHOW_CURSOR, end="", flush=True)


def _draw(film: Film, frame: Frame, status: str, *, over: int) -> int:
    """Draw over the last `over` lines, and return how many were drawn."""
    columns, lines = shutil.get_terminal_size()
    lines = max(lines - 2, 1)
    if not has_colour(sys.stdout):
        picture = ["".join(map(_glyph, row[:columns])) for row in frame[:lines]]
    elif len(frame) <= lines and 2 * len(frame[0]) <= columns:
        picture = [
            _painted((film.colour(cell), _ink(film.colour(cell)), f"{_glyph(cell)} ") for cell in row)
            for row in frame
        ]
    else:
        picture = _in_half_blocks(film, frame, columns, lines)
    back = f"\x1b[{over}F" if over else ""
    drawing = "".join(f"{line}\x1b[K\n" for line in [*picture, status[: columns - 1]])
    # The cursor is back between frames, since Ctrl-Z may come at any of them.
    sys.stdout.write(f"{_HIDE_CURSOR}{back}{drawing}\x1b[J{_SHOW_CURSOR}")
    sys.stdout.flush()
    return len(picture) + 1


def _in_half_blocks(film: Film, frame: Frame, columns: int, lines: int) -> list[str]:
    """Draw two cells to a character, and only every so many cells if that is still too large."""
    stride = max(-(-len(frame[0]) // columns), -(-len(frame) // (2 * lines)))
    rows = [row[::stride] for row in frame[::stride]]
    return [
        _painted(
            (film.colour(below), film.colour(above), "▀") for above, below in zip(upper, lower, strict=True)
        )
        for upper, lower in zip_longest(rows[::2], rows[1::2], fillvalue=" " * len(rows[0]))
    ]


def _painted(cells: Iterable[tuple[Colour, Colour, str]]) -> str:
    runs = groupby(cells, key=lambda cell: cell[:2])
    pieces = (_escape(*colours) + "".join(cell[2] for cell in run) for colours, run in runs)
    return "".join(pieces) + _PLAIN


@cache
def _escape(paper: Colour, ink: Colour) -> str:
    """Keep to the 256 colours that every terminal has."""
    from rich.color import Color, ColorSystem

    back, front = (Color.from_rgb(*colour).downgrade(ColorSystem.EIGHT_BIT).number for colour in (paper, ink))
    return f"\x1b[48;5;{back};38;5;{front}m"


def _ink(paper: Colour) -> Colour:
    return (40, 40, 40) if sum(paper) > 330 else (150, 150, 160)


@cache
def _glyph(cell: str) -> str:
    return cell if cell.isprintable() and width(cell) == 1 else "?"
