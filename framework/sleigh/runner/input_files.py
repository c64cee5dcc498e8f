"""Inputs that the user names."""

import sys
import threading
from pathlib import Path

from sleigh.core.calendar import Puzzle
from sleigh.core.errors import SleighError
from sleigh.core.text import clean, read_stream, read_text


class InputFiles:
    """What `--input` names: a file, `-`, or a pattern such as `inputs/{year}/{day:02}.txt`."""

    def __init__(self, pattern: str) -> None:
        self.pattern = pattern
        self._streams: dict[str, str] = {}
        self._lock = threading.Lock()
        if self.pattern == "-":
            self._read(self.pattern)  # A worker might read it first otherwise.

    def name(self, puzzle: Puzzle) -> str:
        if "{" not in self.pattern or Path(self.pattern).exists():
            return self.pattern
        try:
            return self.pattern.format(year=puzzle.year, day=puzzle.day)
        except (AttributeError, LookupError, TypeError, ValueError):
            raise SleighError(f"{self.pattern} is no file, nor a pattern of {{year}} and {{day}}.") from None

    def read(self, puzzle: Puzzle) -> str:
        return self._read(self.name(puzzle))

    def _read(self, name: str) -> str:
        with self._lock:
            if name in self._streams:
                return self._streams[name]
            text = read_stream(sys.stdin.buffer, "Standard input") if name == "-" else read_text(Path(name))
            if name == "-" or not Path(name).is_file():  # A pipe can be read only once.
                self._streams[name] = clean(text)
            return clean(text)
