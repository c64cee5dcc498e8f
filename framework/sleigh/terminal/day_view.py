"""Showing results: one day's, a line each as they arrive, and the failures among many days."""

import os
import sys
from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from pathlib import Path
from textwrap import indent

from sleigh.core.days import Day, Example
from sleigh.core.host import Host
from sleigh.core.results import Failure, Progress, Report, Result, Status, Step
from sleigh.core.state import is_news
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
    short_path,
    symbol,
    warn,
    width,
)
from sleigh.terminal.progress import show_live

_MARKS = {
    Status.PASS: ("✓", "pass", "green"),
    Status.FAIL: ("✗", "FAIL", "red"),
    Status.UNCHECKED: ("•", "", "cyan"),
    Status.MISSING: ("·", "", "dim"),
    Status.SKIPPED: ("·", "", "dim"),
    Status.ERROR: ("✗", "ERROR", "red"),
    Status.TIMEOUT: ("✗", "SLOW", "red"),
}
_BELOW = " " * 6
_NAME_WIDTH = 12
_TIME_WIDTH = 8
_LONGEST_SHOWN = 1000


def mark(status: Status) -> Styled:
    return symbol(*_MARKS[status])


def say_title(day: Day) -> None:
    where = f"  {short_path(day.path)}" if day.in_workspace else ""
    say(Styled(str(day.puzzle), "bold"), "  ", Styled(day.author, "cyan"), Styled(where, "dim"))


def say_problems(reports: Iterable[Report]) -> None:
    for message, is_fault in {str(r.problem): r.problem_is_fault for r in reports if r.problem}.items():
        (complain if is_fault else warn)(message)


def say_unchecked(host: Host, reports: Sequence[Report]) -> None:
    """Say once for each puzzle that its answer had nothing to be compared with."""
    real = (result for report in reports for result in report.results if result.input == "puzzle")
    unchecked = sorted({result.day.puzzle for result in real if result.status is Status.UNCHECKED})
    puzzles = [each for each in unchecked if is_news(host.workspace, f"unchecked-{each.year}-{each.day}")]
    if puzzles:
        which = f"{puzzles[0].year} {puzzles[0].day}" if len(puzzles) == 1 else "YEAR"
        say(Styled(f"Not checked yet. If you solved it in a browser, `aoc fetch {which}` checks it.", "dim"))


def _say_ending(report: Report, parts: tuple[int, ...]) -> None:
    for part in parts:
        missing = [r for r in report.results if r.part == part and r.status is Status.MISSING]
        if part in report.answered_parts:
            for result in missing:
                say_gap(result)
        elif missing:
            say_missing(missing)
    _say_saved(report.saved_files)
    if not (report.results or report.problem):
        say(Styled("  It has no examples.", "dim"))
    say_problems([report])


def say_missing(results: Sequence[Result]) -> None:
    """Say why one part has given no answer to any input."""
    why = Styled("not written yet", "dim")
    if reasons := results[-1].remarks:
        why = Styled(" ".join(reasons), "yellow")
    elif any(result.input == "puzzle" and result.expected for result in results):
        why = Styled("solved, but gives no answer", "yellow")
    say(*_margin(mark(Status.MISSING), f"part {results[0].part}"), why)


def say_gap(result: Result) -> None:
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


class DayView(Listener):
    def __init__(self, host: Host, *, times: bool = True, hints: bool = True, mute_key: str = "") -> None:
        self._host, self._times, self._hints, self._mute_key = host, times, hints, mute_key
        self._name_width = _NAME_WIDTH
        self._said: set[object] = set()
        self.report: Report | None = None

    def begin(self, report: Report) -> None:
        self.report, self._said = report, set()
        say_title(report.day)

    def end(self, report: Report) -> None:
        _say_ending(report, self._host.calendar.parts(report.day.puzzle))
        passed = [r.part for r in report.results if r.input == "puzzle" and r.status is Status.PASS]
        self.offer_to_mute(report, passed)
        if self._hints:
            say_unchecked(self._host, [report])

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
        if result.input == "file" and self._is_new(("file", result.name)):
            say(Styled(f"  {_name_of(result)}", "cyan"))
        name = _name_of(result) if result.input == "example" else "input"
        name += " " * (self._name_width - width(name))
        has_parse_time = self._times and result.input != "example" and outcome.parse_seconds
        if has_parse_time and self._is_new(("parse", result.name)):
            _say_row(Styled(""), "parse", name, outcome.parse_seconds)

        say_row = partial(_say_row, mark(result.status), f"part {result.part}", name)
        if why := result.why_not_run:
            say_row(None, Styled("not run" if " " in why else why, "dim"))
            if " " in why and self._is_new(why):
                _say_below(why)
        elif outcome.failure:
            say_row(None, Styled(outcome.failure.summary, "red"))
            self._say_details(outcome.failure)
        elif outcome.answer is not None:
            answer = Styled(_abridged(outcome.answer), "" if result.input == "example" else "bold")
            say_row(outcome.seconds if self._times else None, answer, *self._notes_on(result))
            for doubt in result.doubts:
                _say_below(f"In doubt: {doubt}.")
            if outcome.picture:
                say(indent(_solid(outcome.picture), _BELOW), verbatim=True)
        if result.status.is_bad and result.example and result.example.caveat:
            _say_below(result.example.caveat)

    def _say_details(self, failure: Failure) -> None:
        details = failure.details.removeprefix(failure.summary).lstrip("\n")
        if details and self._is_new(details):
            if failure.coloured and has_colour(sys.stdout):
                say_coloured(indent(failure.coloured, _BELOW))
            else:
                say(indent(details, _BELOW))

    def _notes_on(self, result: Result) -> Iterator[Styled]:
        if result.expected not in (None, result.outcome.answer):
            yield Styled(f"  expected {result.expected}", "red")
        is_whole = self._times and result.outcome.step is Step.WHOLE
        if is_whole and (result.input != "example" or self._is_new("whole")):
            yield Styled("  (time of the whole run)", "dim")
        for remark in result.remarks:
            if remark not in result.doubts:
                yield Styled(f"  {remark}", "yellow")

    def _is_new(self, news: object) -> bool:
        new = news not in self._said
        self._said.add(news)
        return new


def _say_below(text: str) -> None:
    say(Styled(_BELOW + text, "yellow"))


def _abridged(answer: str) -> str:
    return answer if len(answer) <= _LONGEST_SHOWN else f"{answer[:40]}... ({len(answer):,} characters)"


def _say_row(sign: Styled, step: str, name: str, seconds: float | None, *rest: Piece) -> None:
    time = Styled(duration(seconds).rjust(_TIME_WIDTH), "dim")
    say(*_margin(sign, step), f"{name}  ", time, "  " if rest else "", *rest)


def _margin(sign: Styled, step: str) -> list[Piece]:
    return ["  ", Styled(sign.text.ljust(1 if is_rich(sys.stdout) else 5), sign.style), f" {step:6}  "]


def _solid(picture: str) -> str:
    return picture.replace("#", "█").replace(".", " ") if is_rich(sys.stdout) else picture


def say_muted(example: Example, parts: Sequence[int]) -> None:
    which = " and ".join(f"part {part}" for part in parts)
    say(f"Muted {example.name} for {which}. To undo that, delete its `muted` line.")


def say_added(day: Day, added: Sequence[Example]) -> None:
    for example in added:
        answers = ", ".join(f"part {part} = {one_line(answer)}" for part, answer in example.answers.items())
        say(f"Added an example to {short_path(day.examples_path or day.path)}: {answers}")
        if example.caveat:
            say(Styled(f"  {example.caveat}", "yellow"))


def say_notable(host: Host, reports: Sequence[Report]) -> None:
    """Show what a table has no room for: failures, remarks and problems."""
    say_unchecked(host, reports)
    for report in reports:
        notable = [result for result in report.results if result.status.is_bad or result.remarks]
        if notable or report.gaps:
            say()
            say_title(report.day)
            view = DayView(host, times=False)
            for result in notable:
                if result.status is not Status.MISSING:
                    view.show(result)
                elif result.input != "example":
                    say_missing([result])
            for result in report.gaps:
                say_gap(result)
    say_problems(reports)


def tally_examples(report: Report) -> Styled:
    examples, gaps = (result for result in report.results if result.input == "example"), report.gaps
    tried = [result.status for result in examples if result.status.has_run or result in gaps]
    passed = tried.count(Status.PASS)
    return Styled(f"{passed}/{len(tried)}" if tried else "", "green" if passed == len(tried) else "red")
