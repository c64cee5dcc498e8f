"""Reading a program's output: finding its answers by known patterns or by labels, and echoing the rest."""

from __future__ import annotations

import re
import sys
from collections import deque
from collections.abc import Sequence
from contextlib import suppress
from enum import IntEnum
from typing import IO, NamedTuple

from sleigh.adapting import Refusal, Solved, read_letters

from .answer_patterns import PICTURE_HEIGHTS, AnswerPattern
from .launching import ERROR_LINES, MAX_LINE_BYTES, SLEIGH_FRAME, Run
from .recipe import Recipe

_COLOUR = re.compile(r"\x1b\[[0-9;]*m")
_MAYBE_LABEL = re.compile(r"p(?:art|t|[12])", re.IGNORECASE)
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
_MAX_LABELLED_LINE = 1000
_HOLD_SECONDS = 0.5


def read_answers(run: Run, recipe: Recipe, parts: Sequence[int]) -> Solved:
    """Find each part's answer. A label outranks a borrowed pattern, whose match is doubtful."""
    may_guess = recipe.borrowed or not recipe.answer_patterns
    labels = LabelReader()
    for line in run.lines():
        labels.add(line)
    labelled = labels.labelled()
    guesses = labelled or ({} if run.code else labels.unlabelled(parts))
    found = {part: guesses[part] for part in parts if part in guesses and may_guess}
    failures: dict[int, Refusal] = {}
    for part in parts:
        pattern = recipe.answer_patterns.get(part)
        if pattern and not (part in found and found[part].is_sure):
            if (value := value_at(pattern, run)) is not None:
                found[part] = _PrintedAnswer(value, is_sure=not recipe.borrowed)
            elif not may_guess:
                failures[part] = run.crash() if run.code else _not_found(pattern, run)
        if run.code and may_guess and (part not in found or part == parts[-1]):
            failures[part] = run.crash()
    answers: dict[int, object] = {part: answer.text for part, answer in found.items()}
    answers.update(failures)
    used = (part for part, each in labelled.items() if answers.get(part) == each.text)
    times = {part: seconds for part in used if (seconds := labelled[part].seconds) is not None}
    solved = Solved(answers, run.seconds, times)
    solved.doubts = {part: _doubt(each.text, part, run) for part, each in found.items() if not each.is_sure}
    return solved


def _doubt(answer: str, part: int, run: Run) -> str:
    """Describe where the answer was printed. An example vouches for it only if it gives this same text."""
    last_row, number, count, shape = answer.rpartition("\n")[2], 0, 0, ""
    for count, line in enumerate(run.lines(), 1):
        if last_row in line:
            number, shape = count, _shape(line)
    where = "the last line" if number == count else f"line {number:,} of the {count:,}"
    has_similar = sum(_shape(line) == shape for line in run.lines()) > 2 and "\n" not in answer
    remark = ", one of several like it," if has_similar else ","
    advice = f"print it once as `Part {part}: ANSWER`; an example counts only if it prints alike"
    return f"it is {where} that the program printed{remark} and may be a debug print ({advice})"


def _shape(line: str) -> str:
    return re.sub(r"-?[0-9]+", "0", line)


def value_at(pattern: AnswerPattern, run: Run) -> str | None:
    return pattern.read(run.lines(pattern.stderr), has_succeeded=run.code == 0)


def _not_found(pattern: AnswerPattern, run: Run) -> Refusal:
    count = sum(1 for _ in pattern.values(run.lines(pattern.stderr)))
    expected = pattern.of or "enough"
    return Refusal(f"cannot find the answer: {count} lines are like {pattern.line!r}, not {expected}")


class _PrintedAnswer(NamedTuple):
    text: str
    is_sure: bool
    """An answer that is not sure may be a debug print."""
    seconds: float | None = None


class _Style(IntEnum):
    """Ways to label an answer, the most reliable first."""

    STATED = 0  # Part 1: 42
    BARE = 1  # Part 1 42
    HEADING = 2  # Part 1, with the answer below
    SHORT = 3  # p1: 42, which might also be a variable


class LabelReader:
    """Finds labelled answers. It keeps only the lines that may be answers, however much is printed."""

    def __init__(self) -> None:
        self._tail: deque[str] = deque(maxlen=2 * max(PICTURE_HEIGHTS))
        self._found: dict[tuple[int, _Style], _PrintedAnswer] = {}
        self._headed: dict[int, deque[str]] = {}
        self._section: deque[str] = deque(maxlen=0)
        self._has_labels = self._ends_in_number = False

    def add(self, line: str) -> bool:
        """Add a line, and return whether it holds a labelled answer."""
        line = _COLOUR.sub("", line).rstrip().rpartition("\r")[2]
        may_have_label = len(line) < _MAX_LABELLED_LINE and _MAYBE_LABEL.search(line)
        pieces = _SECOND_LABEL.split(line, maxsplit=1) if may_have_label else []
        labels = [_LABEL.fullmatch(_TIME_TAKEN.sub("", piece)) for piece in pieces]
        if pieces and not all(labels):
            labels = [_LABEL.fullmatch(_TIME_TAKEN.sub("", line))]
        if any(labels):
            seconds = _own_time(line) if len(labels) == 1 else None
            are_answers = [self._add_label(label, seconds) for label in labels if label]
            return any(are_answers)
        if line:
            self._tail.append(line)
            self._section.append(line)
            self._ends_in_number = bool(_NUMBER.fullmatch(line))
        return False

    def labelled(self) -> dict[int, _PrintedAnswer]:
        found = dict(self._found)
        for part, lines in self._headed.items():
            if answer := _under_heading(list(lines)):
                found[part, _Style.HEADING] = answer
        if self._has_labels:
            found = {key: answer for key, answer in found.items() if key[1] is not _Style.SHORT}
        elif self._ends_in_number:  # That number may be the answer, and `p1` a variable.
            found = {key: answer._replace(is_sure=False) for key, answer in found.items()}
        return {part: answer for (part, _), answer in sorted(found.items(), reverse=True)}

    def unlabelled(self, parts: Sequence[int]) -> dict[int, _PrintedAnswer]:
        """Return a last line for each part, unless the program labels its answers."""
        lines = [] if self._has_labels else list(self._tail)
        answers: list[str] = []
        while lines and len(answers) < len(parts):
            answers.insert(0, _last_picture(lines) or lines[-1])
            del lines[-len(answers[0].split("\n")) :]
        return {part: _PrintedAnswer(_bare_value(text), False) for part, text in zip(parts, answers)}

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
        # Real answers have no spaces, and `Part 1 done` is a status message.
        is_sure = " " not in text and (style is _Style.STATED or bool(_NUMBER.fullmatch(text)))
        if earlier := self._found.get((part, style)):  # If two lines differ, either may be a debug print.
            is_sure = is_sure and earlier.is_sure and earlier.text == _bare_value(text)
        self._found[part, style] = _PrintedAnswer(_bare_value(text), is_sure, seconds)
        return True


def _own_time(line: str) -> float | None:
    found = re.search(r"\(([0-9]+(?:\.[0-9]+)?) ?([nµμum]?)s\)$", line)
    return float(found[1]) * {"": 1, "m": 1e-3, "n": 1e-9}.get(found[2], 1e-6) if found else None


def _bare_value(text: str) -> str:
    """Drop the words around a lone number, and the `.0` of a float that holds its value exactly."""
    if sentence := _ONE_VALUE.fullmatch(f" {text}"):  # The answer of `Total: 30` is its number.
        text = sentence[1]
    number = _NUMBER.fullmatch(text)
    return number[1] if number and len(number[1]) <= 15 else text


def _under_heading(lines: list[str]) -> _PrintedAnswer | None:
    if picture := next(filter(None, (_last_picture(lines[:end]) for end in range(len(lines), 0, -1))), None):
        return _PrintedAnswer(picture, True)
    lines = [line.strip() for line in lines if not _NO_ANSWER.fullmatch(line.strip())]
    numbers = list(filter(_NUMBER.fullmatch, lines))
    if not lines:
        return None
    is_sure = len(lines) == 1 and " " not in lines[0]
    return _PrintedAnswer(_bare_value(numbers[-1] if numbers else lines[0]), is_sure)


def _last_picture(lines: Sequence[str]) -> str | None:
    """Return the block letters with which the lines end."""
    for height in PICTURE_HEIGHTS:
        rows = "\n".join(lines[-height:])
        if len(lines) >= height and read_letters(rows):
            return rows
    return None


class _HeldLine(NamedTuple):
    seconds: float
    stream: IO[str]
    line: str


class Echo:
    """Shows a run's output as it comes, but holds back answers and errors, which the runner may show."""

    def __init__(self) -> None:
        self._positions = [0, 0]
        self._labels = LabelReader()
        self._blank_line = ""
        self._is_in_sleigh_frame = False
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
                    self._add(run.seconds, stream, run.restore_paths(piece.decode(errors="replace")))
        while run.code is None and self._held and self._held[0].seconds < run.seconds - _HOLD_SECONDS:
            self._show_oldest()

    def end(self, run: Run, *, has_failed: bool) -> None:
        self.show_new_lines(run._replace(code=run.code or 0))
        if not (has_failed and run.code):  # The report of a crash has the last errors in it.
            for held in self._held:
                if held.stream is sys.stderr:
                    _show(held.stream, held.line)

    def _add(self, seconds: float, stream: IO[str], line: str) -> None:
        if stream is sys.stderr:
            is_continued = self._is_in_sleigh_frame and line.startswith("    ")
            self._is_in_sleigh_frame = is_continued or bool(SLEIGH_FRAME.match(line))
            if self._is_in_sleigh_frame:
                return
        is_answer = stream is not sys.stderr and self._labels.add(line)
        if is_answer or stream is sys.stderr:
            self._held.append(_HeldLine(seconds, stream, line))
            if len(self._held) > ERROR_LINES:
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
