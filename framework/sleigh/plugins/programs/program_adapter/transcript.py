"""What a program printed, kept within bounds however much that is."""

from __future__ import annotations

import re
from collections import deque

_COLOUR = re.compile(r"\x1b\[[0-9;?]*[A-Za-z]")
_DIGITS = re.compile(r"[0-9]+")
_LONGEST_LINE = 1000
_KEPT_AT_EACH_END = 30
_MOST_SHAPES = 20_000


class Transcript:
    """Of the lines that differ only in their numbers, the first and the last few are kept."""

    def __init__(self) -> None:
        self._shapes: dict[str, tuple[list[tuple[int, str]], deque[tuple[int, str]]]] = {}
        self._count = 0

    def add(self, line: str) -> None:
        line = _COLOUR.sub("", line).rstrip().rpartition("\r")[2]
        if len(line) > _LONGEST_LINE:
            line = "(a long line)"  # A piece of it might pass for a whole answer.
        shape = _DIGITS.sub("0", line) if len(self._shapes) < _MOST_SHAPES or "art" in line else "other"
        first, last = self._shapes.setdefault(shape, ([], deque(maxlen=_KEPT_AT_EACH_END)))
        self._count += 1
        (first if len(first) < _KEPT_AT_EACH_END else last).append((self._count, line))

    def lines(self) -> list[str]:
        kept = sorted(line for ends in list(self._shapes.values()) for end in ends for line in list(end))
        return [line for _, line in kept if line]
