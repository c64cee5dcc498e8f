"""Showing results: one day's as they arrive, and the failures among many days."""

import os
import sys
from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from pathlib import Path
from textwrap import indent

from sleigh.core.days import Day, Example
from sleigh.core.host import Host
from sleigh.core.results import Failure, Progress, Report, Result, Status, Step
from sleigh.core.state import record_once
from sleigh.runner.checks import Listener
from sleigh.terminal.lines import (
    Piece,
    Styled,
    complain,
    duration,
    has_colour,
    is_rich,
    one_line,
    say,
    say_coloured,
    screen_width,
    short_path,
    symbol,
    warn,
    width,
)
from sleigh.terminal.progress import show_live
from sleigh.terminal.tracebacks import short_details

_SYMBOLS = {
    Status.PASS: ("✓", "pass", "green"),
    Status.FAIL: ("✗", "FAIL", "red"),
    Status.UNCHECKED: ("•", "", "cyan"),
    Status.MISSING: ("·", "", "dim"),
    Status.SKIPPED: ("·", "", "dim"),
    Status.ERROR: ("✗", "ERROR", "red"),
    Status.TIMEOUT: ("✗", "SLOW", "red"),
}
_INDENT = " " * 6
_NAME_WIDTH = 12
_TIME_WIDTH = 8
_BEFORE_AN_ANSWER = 24
_LONGEST_SHOWN = 1000


class DayView(Listener):
    """The `Listener` of `aoc run`, which prints a row for each result."""

    def __init__(self, app: Host, *, times: bool = True, hints: bool = True, mute_key: str = "") -> None:
        """`hints` allows a tip about unchecked answers, and `mute_key` names a key that mutes an example."""
        self._app, self._times, self._hints, self._mute_key = app, times, hints, mute_key
        self._name_width = _NAME_WIDTH
        self._said: set[object] = set()
        self.report: Report | None = None
        """The report of the latest run, or None before the first."""

    def begin(self, report: Report) -> None:
        self.report, self._said = report, set()
        _say_title(report.day)

    def end(self, report: Report) -> None:
        for part in self._app.calendar.parts(report.day.puzzle):
            missing = [r for r in report.results if r.part == part and r.status is Status.MISSING]
            if part in report.answered_parts:
                for result in missing:
                    _say_gap(result)
            elif missing:
                _say_missing(missing)
        _say_saved(report.saved_files)
        if not (report.results or report.problem):
            say(Styled("  It has no examples.", "dim"))
        say_problems([report])
        passed = [r.part for r in report.results if r.input == "puzzle" and r.status is Status.PASS]
        self.offer_to_mute(report, passed)
        if any(result.part == 2 and result.input == "puzzle" for result in report.results):
            self.point_to_more_examples(report.day)
        if self._hints:
            _say_unchecked(self._app, [report])

    def point_to_more_examples(self, day: Day) -> None:
        app, puzzle = self._app, day.puzzle
        if not (day.in_workspace and app.answers(puzzle).keys() == {1}) or app.calendar.is_last(puzzle):
            return
        if not any(2 in example.answers for example in app.examples(day)) and app.reference_day(puzzle):
            command = f"aoc examples --more {puzzle.year} {puzzle.day}"
            say(Styled(f"Part 2 has no example. `{command}` adds one.", "dim"))

    def offer_to_mute(self, report: Report, accepted_parts: Sequence[int]) -> None:
        failing = (result.example for result in report.failing_examples if result.part in accepted_parts)
        if report.day.in_workspace and (example := next(failing, None)):
            year, day = report.day.puzzle
            how = self._mute_key or f"`aoc examples {year} {day} --mute {report.examples.index(example) + 1}`"
            say(Styled(f"The site accepted your answer, though {example.name} fails. {how} mutes it.", "dim"))

    def expect(self, examples: Sequence[Example]) -> None:
        self._name_width = max([self._name_width, *(width(one_line(each.name)) for each in examples)])

    def progress(self, input_name: str, progress: Progress | None) -> None:
        show_live(input_name.ljust(self._name_width), progress)

    def show(self, result: Result) -> None:
        outcome = result.outcome
        if result.input == "file" and self._record_once(("file", result.name)):
            say(Styled(f"  {_name_of(result)}", "cyan"))
        name = _name_of(result) if result.input == "example" else "input"
        name += " " * (self._name_width - width(name))
        has_parse_time = self._times and result.input != "example" and outcome.parse_seconds
        if has_parse_time and self._record_once(("parse", result.name)):
            _say_row(Styled(""), "parse", name, outcome.parse_seconds)

        say_row = partial(_say_row, mark(result.status), f"part {result.part}", name)
        if why := result.why_not_run:
            is_sentence = " " in why  # A single word, such as "muted", fits in the row.
            say_row(None, Styled("not run" if is_sentence else why, "dim"))
            if is_sentence and self._record_once(why):
                _say_indented(why)
        elif outcome.failure:
            summary = outcome.failure.summary
            if sys.stdout.isatty() and width(name + summary) + _BEFORE_AN_ANSWER > screen_width():
                summary = summary.partition(": ")[0]  # The whole message is then below.
            say_row(None, Styled(summary, "red"))
            self._say_details(outcome.failure, summary)
        elif outcome.answer is not None:
            answer = Styled(_abridged(outcome.answer), "" if result.input == "example" else "bold")
            say_row(outcome.seconds if self._times else None, answer, *self._notes_on(result))
            for doubt in result.doubts:
                _say_indented(f"In doubt: {doubt}.")
            if outcome.picture:
                say(indent(_as_blocks(outcome.picture), _INDENT), verbatim=True)
        if result.status.is_bad and result.example and result.example.caveat:
            _say_indented(result.example.caveat)

    def _say_details(self, failure: Failure, summary: str) -> None:
        details = short_details(self._app, failure, with_summary=summary != failure.summary)
        if details and self._record_once(details):
            if failure.coloured and has_colour(sys.stdout):
                say_coloured(indent(failure.coloured, _INDENT))
            else:
                say(indent(details, _INDENT))

    def _notes_on(self, result: Result) -> Iterator[Styled]:
        if result.expected not in (None, result.outcome.answer):
            yield Styled(f"  expected {result.expected}", "red")
        is_whole = self._times and result.outcome.step is Step.WHOLE
        if is_whole and (result.input != "example" or self._record_once("whole")):
            yield Styled("  (time of the whole run)", "dim")
        for remark in result.remarks:
            if remark not in result.doubts:
                yield Styled(f"  {remark}", "yellow")

    def _record_once(self, key: object) -> bool:
        """Record that something is being said, and return whether this is the first time in this run."""
        is_new = key not in self._said
        self._said.add(key)
        return is_new


def say_notable(app: Host, reports: Sequence[Report]) -> None:
    """Show what a table of many days has no room for: failures, remarks and problems."""
    _say_unchecked(app, reports)
    for report in reports:
        notable = [result for result in report.results if result.status.is_bad or result.remarks]
        if notable or report.gaps:
            say()
            _say_title(report.day)
            view = DayView(app, times=False)
            for result in notable:
                if result.status is not Status.MISSING:
                    view.show(result)
                elif result.input != "example":
                    _say_missing([result])
            for result in report.gaps:
                _say_gap(result)
    say_problems(reports)


def say_problems(reports: Iterable[Report]) -> None:
    """Show each distinct `problem` of the reports once."""
    for message, is_fault in {str(r.problem): r.problem_is_fault for r in reports if r.problem}.items():
        (complain if is_fault else warn)(message)


def say_added(day: Day, added: Sequence[Example]) -> None:
    """Tell the user which examples were added to a day's file."""
    for example in added:
        answers = ", ".join(f"part {part} = {one_line(answer)}" for part, answer in example.answers.items())
        say(f"Added an example to {short_path(day.examples_path or day.path)}: {answers}")
        if example.caveat:
            say(Styled(f"  {example.caveat}", "yellow"))


def say_muted(example: Example, parts: Sequence[int]) -> None:
    """Tell the user that an example was muted for these parts, and how to undo that."""
    which = " and ".join(f"part {part}" for part in parts)
    say(f"Muted {example.name} for {which}. To undo that, delete its `muted` line.")


def tally_examples(report: Report) -> Styled:
    """Return a table cell that counts the passing examples, such as `2/3`."""
    examples, gaps = (result for result in report.results if result.input == "example"), report.gaps
    tried = [result.status for result in examples if result.status.has_run or result in gaps]
    passed = tried.count(Status.PASS)
    return Styled(f"{passed}/{len(tried)}" if tried else "", "green" if passed == len(tried) else "red")


def mark(status: Status) -> Styled:
    """Return the symbol for a status, as a table cell."""
    return symbol(*_SYMBOLS[status])


def _say_title(day: Day) -> None:
    where = f"  {short_path(day.path)}" if day.in_workspace else ""
    say(Styled(str(day.puzzle), "bold"), "  ", Styled(day.author, "cyan"), Styled(where, "dim"))


def _say_unchecked(app: Host, reports: Sequence[Report]) -> None:
    """Say, only once for each puzzle, that there was no accepted answer to compare with."""
    real = (result for report in reports for result in report.results if result.input == "puzzle")
    unchecked = sorted({result.day.puzzle for result in real if result.status is Status.UNCHECKED})
    puzzles = [each for each in unchecked if record_once(app.workspace, f"unchecked-{each.year}-{each.day}")]
    if puzzles:
        which = f"{puzzles[0].year} {puzzles[0].day}" if len(puzzles) == 1 else "YEAR"
        say(Styled(f"Not checked yet. If you solved it in a browser, `aoc fetch {which}` checks it.", "dim"))


def _say_missing(results: Sequence[Result]) -> None:
    """Say why one part has given no answer to any input."""
    why = Styled("not written yet", "dim")
    if reasons := results[-1].remarks:
        why = Styled(" ".join(reasons), "yellow")
    elif any(result.input == "puzzle" and result.expected for result in results):
        why = Styled("solved, but gives no answer", "yellow")
    say(*_margin(mark(Status.MISSING), f"part {results[0].part}"), why)


def _say_gap(result: Result) -> None:
    sign = mark(Status.FAIL if result.expected else Status.MISSING)
    words = Styled("returned None" + (f"  expected {result.expected}" if result.expected else ""), "red")
    say(*_margin(sign, f"part {result.part}"), f"{_name_of(result)}  ", words)


def _name_of(result: Result) -> str:
    return one_line(result.name) if result.name else "input"


def _say_saved(files: Sequence[Path]) -> None:
    if files:
        where = files[0] if len(files) == 1 else Path(os.path.commonpath(files))
        what = "a file:" if len(files) == 1 else f"{len(files):,} files in"
        say(Styled(f"  The examples saved {what} {short_path(where)}", "dim"))


def _say_indented(text: str) -> None:
    say(Styled(_INDENT + text, "yellow"))


def _abridged(answer: str) -> str:
    return answer if len(answer) <= _LONGEST_SHOWN else f"{answer[:40]}... ({len(answer):,} characters)"


def _say_row(sign: Styled, step: str, name: str, seconds: float | None, *rest: Piece) -> None:
    time = Styled(duration(seconds).rjust(_TIME_WIDTH), "dim")
    say(*_margin(sign, step), f"{name}  ", time, "  " if rest else "", *rest)


def _margin(sign: Styled, step: str) -> list[Piece]:
    return ["  ", Styled(sign.text.ljust(1 if is_rich(sys.stdout) else 5), sign.style), f" {step:6}  "]


def _as_blocks(picture: str) -> str:
    return picture.replace("#", "█").replace(".", " ") if is_rich(sys.stdout) else picture
