"""The results of many days: one table, then what went wrong."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from enum import StrEnum
from itertools import groupby

from sleigh import PARTS, App, Report, Result, Status, Step
from sleigh.terminal import (
    Piece,
    Styled,
    count,
    duration,
    mark,
    say,
    say_notable,
    say_table,
    tally_examples,
)


class Standing(StrEnum):
    PASS = "pass"
    EXAMPLES = "checked on examples only"
    UNCHECKED = "unchecked"
    FAIL = "fail"
    IDLE = "ran nothing"


def say_summary(app: App, reports: Sequence[Report]) -> None:
    inputs = "input" if any(len(report.by_input) > 1 for report in reports) else ""
    titles = ["year", "day", inputs, "plugin", "examples", "parse", "part 1", "time", "part 2", "time"]
    rows = [row for report in reports for row in _rows(report)]
    say_table(rows, titles=titles, right=[1, 5, 7, 9], optional=[5, 3, 4])
    _say_totals(reports)
    say_notable(app, reports)


def _rows(report: Report) -> Iterator[list[Piece]]:
    inputs = report.by_input
    for results in inputs or [[]]:
        name = results[0].name if len(inputs) > 1 else ""
        yield _row(report, {result.part: result for result in results}, name)


def _row(report: Report, real: Mapping[int, Result], input_name: str | None) -> list[Piece]:
    year, day = report.day.puzzle
    parsing = next(filter(None, (result.outcome.parse_seconds for result in real.values())), None)
    row: list[Piece] = [
        str(year),
        str(day),
        input_name or "",
        report.day.author,
        tally_examples(report),
        Styled(duration(parsing), "dim"),
    ]
    for part in PARTS:
        if part in real:
            row += _cells(real[part])
        else:
            row += [Styled("not run" if report.problem else "", "yellow"), ""]
    return row


def _cells(result: Result) -> list[Piece]:
    if result.status is Status.MISSING:
        return ["", ""]
    sign = Styled("?", "yellow") if result.doubts and not result.status.is_bad else mark(result.status)
    answer = Styled(f"{sign.text} {result.outcome.answer or result.status}".lstrip(), sign.style)
    return [answer, Styled(duration(result.outcome.seconds), "dim")]


def _say_totals(reports: Sequence[Report]) -> None:
    standings = Counter(map(standing, reports))
    tally = ", ".join(f"{standings[each]} {each}" for each in Standing if standings[each])
    if seconds := sum(report.seconds for report in reports):
        tally += f"; {duration(seconds)} in all"
    if any(result.outcome.step is Step.WHOLE for report in reports for result in report.real):
        tally += " (a program's parts both show its whole run)"
    authors = {report.day.author for report in reports}
    whose = f" of {authors.pop()}" if len(authors) == 1 else ""
    say(f"\n{count(len(reports), 'day')}{whose}: {tally}")
    if idle := [report for report in reports if standing(report) is Standing.IDLE]:
        say(Styled(f"Nothing ran of {names_of(idle)}.", "yellow"))


def standing(report: Report) -> Standing:
    """A day passes only if it gives every accepted answer to the real input, and no other."""
    due = {result.status for result in report.real if result.expected or result.status.has_run}
    if not any(result.status.has_run for result in report.results):
        return Standing.IDLE
    if report.exit_code:
        return Standing.FAIL
    if not any(status.has_run for status in due):
        return Standing.EXAMPLES
    return Standing.PASS if due == {Status.PASS} else Standing.UNCHECKED


def names_of(reports: Sequence[Report]) -> str:
    names = []
    for year, of_year in groupby((report.day.puzzle for report in reports), key=lambda puzzle: puzzle.year):
        days = [str(puzzle.day) for puzzle in of_year]
        names.append(f"{year} day{'s' * (len(days) > 1)} {', '.join(days)}")
    return " and ".join(names)
