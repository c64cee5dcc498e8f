"""Finding a program's answers: in its file of results, or else in its prints, by patterns or by labels."""

from __future__ import annotations

import re
from collections import deque
from collections.abc import Iterable, Sequence
from enum import IntEnum
from typing import NamedTuple

from sleigh.adapting import Refusal, Solved, read_letters

from .answer_patterns import PICTURE_HEIGHTS, AnswerPattern
from .launching import Run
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
_NAMES_A_PART = re.compile(r"\bpart[ _#]*(1|2|one|two)\b\D{0,60}[:=] *(-?[0-9]+)\.?$", re.IGNORECASE)
_SECOND_LABEL = re.compile(r"(?<=\w)[,;|\s]+(?=part[ _]?(?:2|two)\b)", re.IGNORECASE)
_DURATION = r"(?:took |in |time:? )?[\d.]+ ?(?:[nµμum]?s|sec|seconds)"
_TIME_TAKEN = re.compile(rf"\s[(\[]{_DURATION}[)\]]$|(?<=\w)\s+[(\[][0-9]+\.[0-9e-]+[)\]]$")
_OWN_TIME = re.compile(r" ?\(([0-9]+(?:\.[0-9]+)?) ?([nµμum]?)s\)$")
_ONE_VALUE = re.compile(r"[^0-9]*?[ :=](-?[0-9]+(?:\.0+)?)\.?(?: [^0-9]*)?")
_NO_ANSWER = re.compile(rf"{_DURATION}|None|null|nil|undefined")
_NUMBER = re.compile(r"(-?[0-9]+)(?:\.0+)?")
_FIRST_PART = ("1", "one", "a", "i")
_MAX_LABELLED_LINE = 1000
_FLOAT = re.compile(r"[+-]?(?:[0-9]+\.[0-9]*|[0-9.]+e[+-][0-9]+|inf|infinity|nan)", re.IGNORECASE)
RETURNED = AnswerPattern("Returned: {word}")


def labelled_pattern(part: int) -> AnswerPattern:
    return AnswerPattern(f"Part {part}: {{word}}")


def read_answers(run: Run, recipe: Recipe, parts: Sequence[int]) -> Solved:
    if run.results.exists():
        solved = _read_results(run, parts)
    elif (
        recipe.is_call and not recipe.answer_patterns and not run.code and (value := value_at(RETURNED, run))
    ):
        solved = Solved({parts[0]: value}, run.seconds)
    else:
        solved = _read_prints(run, recipe, parts)
    solved.answers = {part: _as_in_python(answer) for part, answer in solved.answers.items()}
    return solved


def _read_results(run: Run, parts: Sequence[int]) -> Solved:
    """The last `Part N:` of each part counts. With nothing after it, the part began and never returned."""
    _, *pieces = re.split(r"(?m)^Part ([12]): ?", run.results.read_text("utf-8-sig", "replace"))
    entries = {int(part): text.rstrip("\n") for part, text in zip(pieces[::2], pieces[1::2])}
    solved = Solved({}, run.seconds)
    for part in parts:
        text = entries.get(part)
        if run.code and (not text or part == parts[-1]):
            solved.answers[part] = run.crash()
        elif text == "":
            solved.answers[part] = Refusal(f"the program ended before part {part} returned")
        elif text not in (None, "None"):
            solved.answers[part] = _OWN_TIME.sub("", text)
            if (seconds := _own_time(text)) is not None:
                solved.own_seconds[part] = seconds
    return solved


def _as_in_python(answer: object) -> object:
    """A printed float then counts only if it is whole and exact, and JavaScript's `60n` is 60."""
    if not isinstance(answer, str):
        return answer
    return float(answer) if _FLOAT.fullmatch(answer) else re.sub(r"^(-?[0-9]+)n$", r"\1", answer)


def _read_prints(run: Run, recipe: Recipe, parts: Sequence[int]) -> Solved:
    """A label outranks a borrowed pattern, whose match is doubtful."""
    may_guess = recipe.borrowed or not recipe.answer_patterns
    labels = LabelReader(run.lines())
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


def stated_answers(run: Run) -> dict[int, str]:
    """Return the answers that have a label, even a doubtful one, or that end a line naming their part."""
    sentences = filter(None, map(_NAMES_A_PART.search, run.lines()))
    stated = {_part_named(found[1]): found[2] for found in sentences}
    for part, (text, _, _) in LabelReader(run.lines()).labelled().items():
        stated[part] = ("\n" in text and read_letters(text)) or text
    return stated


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
    return Refusal(
        f"cannot find the answer: {count} lines are like {pattern.line!r}, not {expected}\n"
        "If its prints have changed, edit its recipe, or delete that and run `aoc adopt`."
    )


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

    def __init__(self, lines: Iterable[str] = ()) -> None:
        self._tail: deque[str] = deque(maxlen=2 * max(PICTURE_HEIGHTS))
        self._found: dict[tuple[int, _Style], _PrintedAnswer] = {}
        self._headed: dict[int, deque[str]] = {}
        self._section: deque[str] = deque(maxlen=0)
        self._has_labels = self._ends_in_number = False
        for line in lines:
            self.add(line)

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
        part = _part_named(label["part"] or label["short"])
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


def _part_named(word: str) -> int:
    return 1 if word.lower() in _FIRST_PART else 2


def _own_time(line: str) -> float | None:
    found = _OWN_TIME.search(line)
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
