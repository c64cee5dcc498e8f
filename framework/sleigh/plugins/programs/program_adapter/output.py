"""Reading a program's output: finding its answers by known patterns or by labels, and echoing the rest."""

from __future__ import annotations

import re
import sys
from collections import deque
from collections.abc import Callable, Sequence
from contextlib import suppress
from enum import IntEnum
from typing import IO, NamedTuple

from sleigh.adapting import Refusal, Solved, read_letters

from .answer_patterns import PICTURE_HEIGHTS, AnswerPattern
from .launching import ERROR_LINES, LONGEST_LINE, OUR_FRAME, Run
from .recipe import Recipe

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
_HOLD_SECONDS = 0.5


def read_answers(run: Run, recipe: Recipe, parts: Sequence[int]) -> Solved:
    """A borrowed pattern is another day's, so a label comes first, and what it matches is in doubt."""
    labels, is_open = LabelReader(), recipe.borrowed or not recipe.answer_patterns
    for line in run.lines():
        labels.add(line)
    labelled = labels.labelled()
    guesses = labelled or ({} if run.code else labels.unlabelled(parts))
    found = {part: guesses[part] for part in parts if part in guesses and is_open}
    answers: dict[int, object] = {}
    for part in parts:
        pattern = recipe.answer_patterns.get(part)
        if pattern and not (part in found and found[part].is_sure):
            if (value := value_at(pattern, run)) is not None:
                found[part] = PrintedAnswer(value, is_sure=not recipe.borrowed)
            elif not is_open:
                answers[part] = run.crash() if run.code else _not_found(pattern, run)
        if run.code and is_open and (part not in found or part == parts[-1]):
            answers[part] = run.crash()
    answers = {**{part: answer.text for part, answer in found.items()}, **answers}
    used = (part for part, each in labelled.items() if answers.get(part) == each.text)
    times = {part: seconds for part in used if (seconds := labelled[part].seconds) is not None}
    solved = Solved(answers, run.seconds, times)
    solved.doubts = {
        part: _doubt_about(each.text, part, run) for part, each in found.items() if not each.is_sure
    }
    return solved


def _doubt_about(answer: str, part: int, run: Run) -> str:
    """An example vouches only for an answer that stands where its own does, among lines like its own."""
    last_row, number, count, shape = answer.rpartition("\n")[2], 0, 0, ""
    for count, line in enumerate(run.lines(), 1):
        if last_row in line:
            number, shape = count, _shape(line)
    where = "the last line" if number == count else f"line {number:,} of the {count:,}"
    has_rivals = sum(_shape(line) == shape for line in run.lines()) > 2 and "\n" not in answer
    company = ", one of several like it," if has_rivals else ","
    advice = f"print it once as `Part {part}: ANSWER`; an example counts only if it prints alike"
    return f"it is {where} that the program printed{company} and may be a debug print ({advice})"


def _shape(line: str) -> str:
    return re.sub(r"-?[0-9]+", "0", line)


def value_at(pattern: AnswerPattern, run: Run) -> str | None:
    return pattern.read(run.lines(pattern.stderr), has_ended_well=run.code == 0)


def has_all_answers(run: Run, recipe: Recipe) -> bool:
    return all(value_at(pattern, run) for pattern in recipe.answer_patterns.values())


def _not_found(pattern: AnswerPattern, run: Run) -> Refusal:
    count = sum(1 for _ in pattern.values(run.lines(pattern.stderr)))
    due = pattern.of or "enough"
    return Refusal(f"cannot find the answer: {count} lines are like {pattern.line!r}, not {due}")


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


class LabelReader:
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


class Echo:
    """Shows a run's prints as they come. Its answers and last words wait, as the runner shows those."""

    def __init__(self) -> None:
        self._positions = [0, 0]
        self._labels = LabelReader()
        self._owed = ""
        self._is_in_our_frame = False
        self._held: deque[tuple[float, IO[str], str]] = deque()

    def show_news(self, run: Run) -> None:
        for index, stream in enumerate((sys.stdout, sys.stderr)):
            with open(run.outputs[index], "rb") as file:
                file.seek(self._positions[index])
                end = run.outputs[index].stat().st_size
                while self._positions[index] < end and (piece := file.readline(LONGEST_LINE)):
                    if run.code is None and not piece.endswith((b"\n", b"\r")) and len(piece) < LONGEST_LINE:
                        break
                    self._positions[index] += len(piece)
                    self._take(run.seconds, stream, run.reword(piece.decode(errors="replace")))
        self._release(lambda: self._held[0][0] < run.seconds - _HOLD_SECONDS and run.code is None)

    def end(self, run: Run, *, has_failed: bool) -> None:
        self.show_news(run._replace(code=run.code or 0))
        is_reported = has_failed and run.code
        self._held = deque(each for each in self._held if each[1] is sys.stderr and not is_reported)
        self._release(lambda: True)

    def _take(self, seconds: float, stream: IO[str], line: str) -> None:
        if stream is sys.stderr:
            goes_on = self._is_in_our_frame and line.startswith("    ")
            self._is_in_our_frame = goes_on or bool(OUR_FRAME.match(line))
            if self._is_in_our_frame:
                return
        if stream is sys.stderr or self._labels.add(line):
            self._held.append((seconds, stream, line))
            self._release(lambda: len(self._held) > ERROR_LINES)
        elif not line.isspace() or self._owed:
            _show(stream, self._owed + line)
        # A blank line waits, since it may only set an answer apart from an unfinished print.
        self._owed = line if line.isspace() and stream is sys.stdout and not self._owed else ""

    def _release(self, is_due: Callable[[], bool]) -> None:
        while self._held and is_due():
            _show(*self._held.popleft()[1:])


def _show(stream: IO[str], line: str) -> None:
    """The answers must still be read when nobody takes the prints, as after `| head`."""
    with suppress(OSError, ValueError):
        stream.write(line if line.endswith("\n") else line + "\n")
