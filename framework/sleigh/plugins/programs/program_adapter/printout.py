"""Finding a program's answers among what it prints."""

from __future__ import annotations

import re
from collections import deque
from collections.abc import Sequence
from enum import IntEnum
from typing import NamedTuple

from sleigh.adapting import read_letters

from .places import PICTURE_HEIGHTS

_COLOUR = re.compile(r"\x1b\[[0-9;]*m")
_HINT = re.compile(r"p(?:art|t|[12])", re.IGNORECASE)
_NOUN = r"(?:answer|solution|result)"
_LABEL = re.compile(
    rf"""\W* (?:(?:\d{{4}}\W+)?day\W*\d+\W+)? (?:(?:the\ )?{_NOUN}\W+(?:(?:to|for|of)\ )?)?
    (?: (?:part|pt)[ _.#-]*(?P<part>1|2|one|two|a|b|ii|i) | p(?P<short>[12]) )\b
    [\])]? (?:\ {_NOUN})? (?:\ \([^)]*\))?
    (?: \W* | \s*(?:=>|->|[:=]|is\b:?|-\s)\s*(?P<stated>.*) | \s+(?P<bare>-?\w\S*) )""",
    re.IGNORECASE | re.VERBOSE,
)
_SECOND_LABEL = re.compile(r"(?<=\w)[,;|\s]+(?=part[ _]?(?:2|two)\b)", re.IGNORECASE)
_DURATION = r"(?:took |in |time:? )?[\d.]+ ?(?:[nµμum]?s|sec|seconds)"
_TIME_TAKEN = re.compile(rf"\s[(\[]{_DURATION}[)\]]$|(?<=\w)\s+[(\[][0-9]+\.[0-9e-]+[)\]]$")
_ONE_VALUE = re.compile(r"[^0-9]*?[ :=](-?[0-9]+(?:\.0+)?)\.?(?: [^0-9]*)?")
_NO_ANSWER = re.compile(rf"{_DURATION}|None|null|nil|undefined")
_NUMBER = re.compile(r"(-?[0-9]+)(?:\.0+)?")
_FIRST_PART = ("1", "one", "a", "i")
_LONGEST_LABELLED_LINE = 1000


class PrintedAnswer(NamedTuple):
    text: str
    is_sure: bool
    """An answer that is not sure may be a debug print."""
    seconds: float | None = None


class _Style(IntEnum):
    """Ways to label an answer, the most telling first."""

    STATED = 0  # Part 1: 42
    BARE = 1  # Part 1 42
    HEADING = 2  # Part 1, with the answer below
    SHORT = 3  # p1: 42, which might as well be a point


class Printout:
    """Keeps only the lines that may be answers, however much is printed."""

    def __init__(self) -> None:
        self._tail: deque[str] = deque(maxlen=2 * max(PICTURE_HEIGHTS))
        self._found: dict[tuple[int, _Style], PrintedAnswer] = {}
        self._headed: dict[int, deque[str]] = {}
        self._section: deque[str] = deque(maxlen=0)
        self._has_labels = self._ends_in_number = False

    def add(self, line: str) -> bool:
        """Take in a line, and say whether it holds a labelled answer."""
        line = _COLOUR.sub("", line).rstrip().rpartition("\r")[2]
        may_have_label = len(line) < _LONGEST_LABELLED_LINE and _HINT.search(line)
        pieces = _SECOND_LABEL.split(line, maxsplit=1) if may_have_label else []
        labels = [_LABEL.fullmatch(_TIME_TAKEN.sub("", piece)) for piece in pieces]
        if pieces and not all(labels):
            labels = [_LABEL.fullmatch(_TIME_TAKEN.sub("", line))]
        if any(labels):
            seconds = _own_time(line) if len(labels) == 1 else None
            return max(self._add_label(label, seconds) for label in labels if label)
        if line:
            self._tail.append(line)
            self._section.append(line)
            self._ends_in_number = bool(_NUMBER.fullmatch(line))
        return False

    def labelled(self) -> dict[int, PrintedAnswer]:
        found = dict(self._found)
        for part, lines in self._headed.items():
            if answer := _under_heading(list(lines)):
                found[part, _Style.HEADING] = answer
        if self._has_labels:
            found = {key: answer for key, answer in found.items() if key[1] is not _Style.SHORT}
        elif self._ends_in_number:  # That may be the answer, and `p1` a variable.
            found = {key: answer._replace(is_sure=False) for key, answer in found.items()}
        return {part: answer for (part, _), answer in sorted(found.items(), reverse=True)}

    def unlabelled(self, parts: Sequence[int]) -> dict[int, PrintedAnswer]:
        """Return a last line for each part, unless the program labels its answers."""
        lines, answers = [] if self._has_labels else list(self._tail), list[str]()
        while lines and len(answers) < len(parts):
            answers.insert(0, _last_picture(lines) or lines[-1])
            del lines[-len(answers[0].split("\n")) :]
        return {part: PrintedAnswer(_plain(text), False) for part, text in zip(parts, answers)}

    def _add_label(self, label: re.Match[str], seconds: float | None) -> bool:
        part = 1 if (label["part"] or label["short"]).lower() in _FIRST_PART else 2
        text = (label["stated"] or label["bare"] or "").strip()
        self._has_labels |= not label["short"]
        self._ends_in_number = False
        if not text and not label["short"]:
            self._section = self._headed[part] = deque(maxlen=2 * max(PICTURE_HEIGHTS))
        elif not label["short"] and self._section is not self._headed.get(part):
            self._section = deque(maxlen=0)  # The other part's label ends this part's section.
        if not text or _NO_ANSWER.fullmatch(text):
            return text == "None"
        style = _Style.SHORT if label["short"] else _Style.BARE if label["bare"] else _Style.STATED
        # Real answers have no spaces, and `Part 1 done` is chatter. If two lines give different answers to
        # one part, either of them may be chatter too.
        is_sure = " " not in text and (style is _Style.STATED or bool(_NUMBER.fullmatch(text)))
        earlier = self._found.get((part, style), answer := PrintedAnswer(_plain(text), is_sure, seconds))
        self._found[part, style] = answer._replace(is_sure=is_sure and earlier[:2] == answer[:2])
        return True


def _own_time(line: str) -> float | None:
    found = re.search(r"\(([0-9]+(?:\.[0-9]+)?) ?([nµμum]?)s\)$", line)
    return float(found[1]) * {"": 1, "m": 1e-3, "n": 1e-9}.get(found[2], 1e-6) if found else None


def _plain(text: str) -> str:
    """A whole float is its integer, as long as a float can hold that exactly."""
    if sentence := _ONE_VALUE.fullmatch(f" {text}"):  # The answer of `Total: 30` is its number.
        text = sentence[1]
    number = _NUMBER.fullmatch(text)
    return number[1] if number and len(number[1]) <= 15 else text


def _under_heading(lines: list[str]) -> PrintedAnswer | None:
    if picture := next(filter(None, (_last_picture(lines[:end]) for end in range(len(lines), 0, -1))), None):
        return PrintedAnswer(picture, True)
    lines = [line.strip() for line in lines if not _NO_ANSWER.fullmatch(line.strip())]
    numbers = list(filter(_NUMBER.fullmatch, lines))
    if not lines:
        return None
    is_sure = len(lines) == 1 and " " not in lines[0]
    return PrintedAnswer(_plain(numbers[-1] if numbers else lines[0]), is_sure)


def _last_picture(lines: Sequence[str]) -> str | None:
    """Return the block letters with which the lines end."""
    for height in PICTURE_HEIGHTS:
        rows = "\n".join(lines[-height:])
        if len(lines) >= height and read_letters(rows):
            return rows
    return None
