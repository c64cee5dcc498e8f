"""Finding a program's answers among what it prints."""

from __future__ import annotations

import re
from collections import deque
from collections.abc import Sequence

from sleigh.worker import letters

_COLOUR = re.compile(r"\x1b\[[0-9;]*m")
_NOUN = r"(?:answer|solution|result)"
_LABEL = re.compile(
    rf"""[^\w]* (?:(?:\d{{4}}\W+)?day\W*\d+\W+)? (?:(?:the\ )?{_NOUN}\W+(?:(?:to|for|of)\ )?)?
    (?P<word>part|pt|p) [ _.#-]* (?P<part>1|2|one|two|a|b|ii|i)\b [\])]? (?:\ {_NOUN})?
    (?: \s*(?:=>|->|[:=]|is\b:?|-\s)\s*(?P<answer>.*) | \s+(?P<bare>-?\w[^\s]*) )""",
    re.IGNORECASE | re.VERBOSE,
)
_TIME_TAKEN = re.compile(r"\s[(\[](?:took |in |time:? )?[\d.]+ ?(?:[nµμum]?s|sec|seconds)[)\]]$")
_FIRST_PART = ("1", "one", "a", "i")
_PICTURE_HEIGHTS = (10, 6)
_LONGEST_LABELLED_LINE = 1000


class Printout:
    """Keeps only the lines that may be answers, however much is printed."""

    def __init__(self) -> None:
        self._tail: deque[str] = deque(maxlen=2 * max(_PICTURE_HEIGHTS))
        self._labelled: dict[int, list[str]] = {}
        self._short_labelled: dict[int, list[str]] = {}  # `p1` might be a point, so `Part 1` comes first.
        self._below_label: list[str] | None = None

    def add(self, line: str) -> bool:
        """Take in a line, and say whether it is a labelled answer."""
        line = _COLOUR.sub("", line).rstrip()
        label = _LABEL.fullmatch(_TIME_TAKEN.sub("", line)) if len(line) < _LONGEST_LABELLED_LINE else None
        if label and not (label["word"].lower() == "p" and label["part"].isalpha()):
            answer = (label["answer"] or label["bare"] or "").strip()
            found = self._short_labelled if label["word"].lower() == "p" else self._labelled
            self._below_label = found[1 if label["part"].lower() in _FIRST_PART else 2] = (
                [answer] if answer else []
            )
            return bool(answer)
        if line:
            self._tail.append(line)
            if self._below_label is not None and len(self._below_label) < max(_PICTURE_HEIGHTS):
                self._below_label.append(line)
        return False

    def labelled(self) -> dict[int, str]:
        found = self._labelled or self._short_labelled
        return {
            part: _picture(lines, at_end=False) or lines[0].strip() for part, lines in found.items() if lines
        }

    def last_lines(self) -> dict[int, str]:
        lines, answers = list(self._tail), list[str]()
        while lines and len(answers) < 2:
            answers.insert(0, _picture(lines, at_end=True) or lines[-1])
            del lines[-len(answers[0].split("\n")) :]
        return dict(enumerate(answers, 1))


def _picture(lines: Sequence[str], *, at_end: bool) -> str | None:
    """The block letters with which the lines start, or end."""
    for height in _PICTURE_HEIGHTS:
        rows = "\n".join(lines[-height:] if at_end else lines[:height])
        if len(lines) >= height and letters.read(letters.draw(rows) or ""):
            return rows
    return None


def is_clear(answer: str) -> bool:
    """Real answers have no spaces, so `Part 1: took 3 ms` is more likely chatter."""
    return "\n" in answer or " " not in answer
