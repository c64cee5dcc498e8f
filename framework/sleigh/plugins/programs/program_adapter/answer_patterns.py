"""Patterns that say which line of a program's output holds an answer."""

from __future__ import annotations

import re
from collections import deque
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from typing import NamedTuple

from sleigh.adapting import read_letters

PICTURE = "{picture}"
NUMBER = r"(?<![\w.])-?\d+(?:\.0*)?(?![\d]|\.\d|e[+-]?\d)"
WORD = r"""[\w=-]+(?:['"]?, ?['"]?[\w=-]+)*"""
OTHER_NUMBERS = r"-?\d(?:[\d.,:]*\d)?(?:e[+-]?\d+)?(?: ?[nµμum]?s\b)?"
_PLACEHOLDERS = {"{answer}": f"({NUMBER})", "{word}": f"({WORD})", "{n}": OTHER_NUMBERS, "{any}": ".*?"}
PICTURE_HEIGHTS = (10, 6)
_MAX_PICTURE_LINES = 400


class AnswerPattern(NamedTuple):
    line: str = "{answer}"
    """The answer is at `{answer}`, `{word}` or `{picture}`. `{n}` is any number, and `{any}` any text."""
    nth: int = 1
    """Which of the matching lines holds the answer. The last one is -1."""
    of: int | None = 1
    """How many lines must match, or None if their number varies."""
    stderr: bool = False

    def values(self, lines: Iterable[str]) -> Iterator[str]:
        if self.line == PICTURE:
            return iter(_pictures_in(lines))
        matches = map(_regex(self.line).fullmatch, map(str.strip, lines))
        return (normalised(found[1]) for found in matches if found)

    def read(self, lines: Iterable[str], *, has_succeeded: bool) -> str | None:
        """Return the answer. After a crash, lines can be counted only from the start of the output."""
        count, kept = 0, deque[str](maxlen=1 if self.nth > 0 else -self.nth)
        for count, value in enumerate(self.values(lines), 1):
            if self.nth < 0 or count == self.nth:
                kept.append(value)
        is_complete = count == self.of or (self.of is None and has_succeeded)
        is_cut_short = not has_succeeded and self.nth > 0 and count < (self.of or 0)
        return kept[0] if (is_complete or is_cut_short) and abs(self.nth) <= count else None


def has_one_answer(line: str) -> bool:
    return line == PICTURE or line.count("{answer}") + line.count("{word}") == 1


@cache
def _regex(line: str) -> re.Pattern[str]:
    pieces = re.split(r"(\{answer\}|\{word\}|\{n\}|\{any\}|\s+)", line.strip())
    return re.compile("".join(map(_piece_regex, pieces)))


def _piece_regex(piece: str) -> str:
    return r"\s+" if piece.isspace() else _PLACEHOLDERS.get(piece) or re.escape(piece)


def normalised(text: str) -> str:
    """Drop the spaces and quotes of a printed list, and the `.0` of a float that holds its value exactly."""
    number = re.fullmatch(r"(-?[0-9]{1,15})\.0*", text)
    return number[1] if number else re.sub(r"""[ '"]""", "", text)


def _pictures_in(all_lines: Iterable[str]) -> list[str]:
    """Return the block letters among the last lines, in their order."""
    lines = [line if len(set(line)) < 6 else "" for line in deque(all_lines, _MAX_PICTURE_LINES)]
    found = []
    for start in range(len(lines)):
        for height in PICTURE_HEIGHTS:
            rows = lines[start : start + height]
            if len(rows) == height and all(rows) and (letters := _letters_in(rows)):
                found.append(letters)
    return found


def _letters_in(rows: Sequence[str]) -> str | None:
    """The pixels may be any two characters, and may have spaces or a list's punctuation between them."""
    text = "\n".join(rows)
    for drawing in (text, "\n".join(row[::2] for row in rows), re.sub(r"[][,' ]", "", text)):
        pixels = set(drawing) - {"\n"}
        maybe_lit = pixels if len(pixels) == 2 else ()
        redrawn = (re.sub(f"[^\n{re.escape(lit)}]", " ", drawing).replace(lit, "#") for lit in maybe_lit)
        if letters := next(filter(None, map(read_letters, (drawing, *redrawn))), None):
            return letters
    return None
