"""The results of many days: one table, then what went wrong."""

from collections import Counter
from collections.abc import Sequence

from sleigh import PARTS, App, Report, Result, Status
from sleigh.terminal import (
    Piece,
    Styled,
    count,
    duration,
    heading,
    mark,
    say,
    say_notable,
    say_table,
    say_unchecked,
    tally_examples,
)


def say_summary(app: App, reports: Sequence[Report]) -> None:
    titles = heading("year", "day", "plugin", "examples", "parse", "part 1", "time", "part 2", "time")
    say_table([titles, *map(_row, reports)], right=[1, 4, 6, 8], optional=[4, 2, 3])
    _say_totals(reports)
    say_unchecked(reports)
    say_notable(app, reports)


def _row(report: Report) -> list[Piece]:
    real = {result.part: result for result in report.results if result.input != "example"}
    year, day = report.day.puzzle
    parsing = next(filter(None, (result.outcome.parse_seconds for result in real.values())), None)
    row: list[Piece] = [
        str(year),
        str(day),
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
    sign = mark(result.status)
    answer = Styled(f"{sign.text} {result.outcome.answer or result.status}".lstrip(), sign.style)
    return [answer, Styled(duration(result.outcome.seconds), "dim")]


def _say_totals(reports: Sequence[Report]) -> None:
    statuses = Counter(result.status for report in reports for result in report.results)
    tally = ", ".join(f"{statuses[s]} {s}" for s in Status if statuses[s] and s is not Status.MISSING)
    seconds = sum(report.seconds for report in reports)
    spent = f"; {duration(seconds)} in all" if seconds else ""
    say()
    authors = {report.day.author for report in reports}
    whose = f" of {authors.pop()}" if len(authors) == 1 else ""
    spent += " (a program's parts both show its whole run)" * any(
        not report.day.is_module for report in reports if report.seconds
    )
    say(f"{count(len(reports), 'day')}{whose}: {tally or 'nothing ran'}{spent}")
