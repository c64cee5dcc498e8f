"""Showing what a program prints, as it comes."""

from __future__ import annotations

import math
import re
import sys
from collections import deque
from contextlib import suppress
from typing import IO, NamedTuple

from .launching import ERROR_LINES, MAX_LINE_BYTES, Run, users_lines
from .output import LabelReader

_HOLD_SECONDS = 0.5
_MAY_START_A_CRASH = re.compile(r"Traceback \(most|panic|Error\b|^node:")


class _HeldLine(NamedTuple):
    until: float
    stream: IO[str]
    line: str


class Echo:
    """Answers and errors are held back for a moment, since the runner shows those of a run that ends."""

    def __init__(self) -> None:
        self._positions = [0, 0]
        self._labels = LabelReader()
        self._blank_line = ""
        self._held: deque[_HeldLine] = deque()

    def show_new_lines(self, run: Run) -> None:
        for index, stream in enumerate((sys.stdout, sys.stderr)):
            with open(run.outputs[index], "rb") as file:
                file.seek(self._positions[index])
                end = run.outputs[index].stat().st_size
                while self._positions[index] < end and (piece := file.readline(MAX_LINE_BYTES)):
                    is_unfinished = not piece.endswith((b"\n", b"\r")) and len(piece) < MAX_LINE_BYTES
                    if is_unfinished and run.code is None:
                        break
                    self._positions[index] += len(piece)
                    self._add(run, stream, run.restore_paths(piece.decode(errors="replace")))
        while run.code is None and self._held and self._held[0].until < run.seconds:
            self._show_oldest()

    def end(self, run: Run, *, has_failed: bool) -> None:
        self.show_new_lines(run._replace(code=run.code or 0))
        for held in self._held:
            if held.stream is sys.stdout and run.results.exists():
                _show(held.stream, held.line)
        errors = users_lines("".join(held.line for held in self._held if held.stream is sys.stderr))
        if has_failed and run.code:  # The report of a crash has the last lines.
            errors = list(filter(None, errors))[:-ERROR_LINES]
        for line in errors:
            _show(sys.stderr, line)

    def _add(self, run: Run, stream: IO[str], line: str) -> None:
        if stream is sys.stderr or (self._labels.add(line) and not run.results.exists()):
            until = math.inf if _MAY_START_A_CRASH.search(line) else run.seconds + _HOLD_SECONDS
            self._held.append(_HeldLine(until, stream, line))
            if len(self._held) > 2 * ERROR_LINES:
                self._show_oldest()
        elif not line.isspace() or self._blank_line:
            _show(stream, self._blank_line + line)
        # A blank line is held back, since it may only separate an answer from an unfinished line.
        self._blank_line = line if line.isspace() and stream is sys.stdout and not self._blank_line else ""

    def _show_oldest(self) -> None:
        held = self._held.popleft()
        _show(held.stream, held.line)


def _show(stream: IO[str], line: str) -> None:
    """Ignore a closed stream, as after `| head`, since the answers must still be read."""
    with suppress(OSError, ValueError):
        stream.write(line if line.endswith("\n") else line + "\n")
