"""A day's frames, drawn only as they are needed, and the colours of their cells."""

import colorsys
import re
from collections.abc import Iterator, Mapping
from functools import partial
from itertools import count, takewhile
from typing import Any

from sleigh import LoadedDay, SleighError
from sleigh.plugins.show import frames

Frame = list[str]
Colour = tuple[int, int, int]

MOST_FRAMES = 10_000
_MOST_CELLS = 100_000_000
_FRAME_SECONDS = 60
_USUAL_FPS = 20
_HEAT = ["42306e", "34409a", "2a58a8", "1f6f9e", "1f9a9a", "3dbb7c", "8fd14f", "e3d83a", "f7a336", "f2613f"]
_USUAL_COLOURS = {" ": "0f0f23", ".": "0f0f23", "#": "cccccc", "*": "ffff99"} | dict(
    zip("0123456789", _HEAT, strict=True)
)


class Film:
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
        """The number of frames before the first of the film."""
        while self.skipped < start - 1 and self._call(frames.skip):
            self.skipped += 1
        self.fps = fps or _USUAL_FPS
        self._colours = {cell: _colour(cell, code) for cell, code in (_USUAL_COLOURS | palette).items()}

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
        """Return the number of frames that have been drawn so far."""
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
