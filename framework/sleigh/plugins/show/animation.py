"""A day's frames, fetched as they are needed, and playing them in the terminal."""

import colorsys
import math
import re
import shutil
import sys
import time
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from functools import cache, partial
from itertools import count, groupby, takewhile, zip_longest
from queue import Empty, SimpleQueue
from typing import Any

from sleigh import LoadedDay, SleighError
from sleigh.plugins.show import frames
from sleigh.terminal import Keyboard, has_colour, width

Frame = list[str]
Colour = tuple[int, int, int]

MOST_FRAMES = 10_000
_MOST_CELLS = 100_000_000
_FRAME_SECONDS = 60
_DEFAULT_FPS = 20
_HEAT = ["42306e", "34409a", "2a58a8", "1f6f9e", "1f9a9a", "3dbb7c", "8fd14f", "e3d83a", "f7a336", "f2613f"]
_DEFAULT_COLOURS = {" ": "0f0f23", ".": "0f0f23", "#": "cccccc", "*": "ffff99"} | dict(
    zip("0123456789", _HEAT, strict=True)
)

_STEPS = {".": 1, "\x1b[C": 1, ",": -1, "\x1b[D": -1}
_SPEEDS = {"+": 2.0, "=": 2.0, "\x1b[A": 2.0, "-": 0.5, "\x1b[B": 0.5}
_KEYS = "space pause  , . step  + - speed  q quit"
_HIDE_CURSOR, _SHOW_CURSOR, _RESET = "\x1b[?25l", "\x1b[?25h", "\x1b[0m"


class Animation:
    def __init__(
        self, loaded: LoadedDay, text: str, params: Mapping[str, Any], start: int, most_frames: int
    ) -> None:
        self._most_frames = most_frames
        self._frames: list[Frame] = []
        self._has_ended = False
        self._cells = 0
        self.was_cut = False
        self._call = partial(loaded.call, limit=_FRAME_SECONDS, keep=True)
        for_parse = loaded.params_for("parse", params) if loaded.has("parse") else None
        for_frames = loaded.params_for("frames", params)
        palette, fps = self._call(frames.start, text, for_parse, for_frames, text=text)
        self.skipped = 0
        """The number of frames that `--start` has skipped."""
        while self.skipped < start - 1 and self._call(frames.skip):
            self.skipped += 1
        self.fps = fps or _DEFAULT_FPS
        self._colours = {cell: _colour(cell, code) for cell, code in (_DEFAULT_COLOURS | palette).items()}

    def frame(self, index: int) -> Frame | None:
        """Return a frame, or None past the end."""
        while index >= len(self._frames) and not self._has_ended:
            frame = self._call(frames.take)
            is_full = len(self._frames) >= self._most_frames or self._cells > _MOST_CELLS
            self.was_cut = is_full and bool(frame)
            self._has_ended = self.was_cut or not frame
            if frame and not self._has_ended:
                self._frames.append(frame)
                self._cells += len(frame) * len(frame[0])
        return self._frames[index] if index < len(self._frames) else None

    def __iter__(self) -> Iterator[Frame]:
        return filter(None, takewhile(bool, map(self.frame, count())))

    @property
    def length(self) -> int:
        """The number of frames that have been fetched so far."""
        return len(self._frames)

    def colour(self, cell: str) -> Colour:
        if cell not in self._colours:  # The golden angle keeps neighbouring letters far apart in hue.
            levels = colorsys.hsv_to_rgb(ord(cell) * 0.618 % 1, 0.6, 0.95)
            red, green, blue = (int(255 * level) for level in levels)
            self._colours[cell] = red, green, blue
        return self._colours[cell]


def _colour(cell: str, code: str) -> Colour:
    if not re.fullmatch("#?[0-9a-fA-F]{6}", code):
        raise SleighError(f"PALETTE gives {cell!r} the colour {code!r}. Write it like '#ff8800'.")
    red, green, blue = bytes.fromhex(code.lstrip("#"))
    return red, green, blue


def play(animation: Animation, fps: float) -> None:
    """Play to the end, and leave the last frame on the screen."""
    keys: SimpleQueue[str] = SimpleQueue()
    index, paused, height = 0, False, 0
    with Keyboard(keys.put):
        try:
            while frame := animation.frame(index):
                next_frame_at = time.monotonic() + 1 / fps
                pace = "paused" if paused else f"{fps:g} a second"
                status = f"frame {animation.skipped + index + 1}  {pace}  {_KEYS}"
                height = _draw(animation, frame, status, over=height)
                key = None
                with suppress(Empty):
                    key = keys.get(timeout=1 if paused else max(0, next_frame_at - time.monotonic()))
                if key == "q":
                    return
                if key in _STEPS:
                    paused, target = True, max(0, index + _STEPS[key])
                    index = target if animation.frame(target) else index
                elif key is not None:
                    paused ^= key == " "
                    fps = min(max(fps * _SPEEDS.get(key, 1), 0.25), 1000)
                elif not paused:
                    index += 1
        finally:
            print(_RESET + _SHOW_CURSOR, end="", flush=True)


def _draw(animation: Animation, frame: Frame, status: str, *, over: int) -> int:
    """Draw over the last `over` lines, and return how many were drawn."""
    columns, lines = shutil.get_terminal_size()
    lines = max(lines - 2, 1)
    if not has_colour(sys.stdout):
        picture = ["".join(map(_glyph, row[:columns])) for row in frame[:lines]]
    elif len(frame) <= lines and 2 * len(frame[0]) <= columns:
        picture = [_in_full_cells(animation, row) for row in frame]
    else:
        picture = _in_half_blocks(animation, frame, columns, lines)
    back = f"\x1b[{over}F" if over else ""
    drawing = "".join(f"{line}\x1b[K\n" for line in [*picture, status[: columns - 1]])
    # The cursor is shown again after each frame, since Ctrl-Z may come at any time.
    sys.stdout.write(f"{_HIDE_CURSOR}{back}{drawing}\x1b[J{_SHOW_CURSOR}")
    sys.stdout.flush()
    return len(picture) + 1


def _in_full_cells(animation: Animation, row: str) -> str:
    colours = zip(row, map(animation.colour, row), strict=True)
    return _painted((colour, _text_colour(colour), f"{_glyph(cell)} ") for cell, colour in colours)


def _in_half_blocks(animation: Animation, frame: Frame, columns: int, lines: int) -> list[str]:
    """Draw two cells in each character. If the frame is still too large, draw only every nth cell."""
    stride = math.ceil(max(len(frame[0]) / columns, len(frame) / (2 * lines)))
    rows = [row[::stride] for row in frame[::stride]]
    return [
        _painted(
            (animation.colour(below), animation.colour(above), "▀")
            for above, below in zip(upper, lower, strict=True)
        )
        for upper, lower in zip_longest(rows[::2], rows[1::2], fillvalue=" " * len(rows[0]))
    ]


def _painted(cells: Iterable[tuple[Colour, Colour, str]]) -> str:
    runs = groupby(cells, key=lambda cell: cell[:2])
    pieces = (_escape(*colours) + "".join(cell[2] for cell in run) for colours, run in runs)
    return "".join(pieces) + _RESET


@cache
def _escape(background: Colour, foreground: Colour) -> str:
    """Keep to the 256 colours that every terminal has."""
    from rich.color import Color, ColorSystem

    colours = Color.from_rgb(*background), Color.from_rgb(*foreground)
    back, front = (colour.downgrade(ColorSystem.EIGHT_BIT).number for colour in colours)
    return f"\x1b[48;5;{back};38;5;{front}m"


def _text_colour(background: Colour) -> Colour:
    return (40, 40, 40) if sum(background) > 330 else (150, 150, 160)


@cache
def _glyph(cell: str) -> str:
    return cell if cell.isprintable() and width(cell) == 1 else "?"
