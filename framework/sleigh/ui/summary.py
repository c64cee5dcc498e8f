"""The results of many days: one table, then what went wrong."""

from collections import Counter
from collections.abc import Sequence

from sleigh.core.app import App
from sleigh.core.days import PARTS
from sleigh.core.results import STEPS, WHOLE, DayReport, Result, Status
from sleigh.ui.day_view import DayView, mark, say_gap, say_problems, say_title, say_unchecked
from sleigh.ui.tables import heading, say_table
from sleigh.ui.terminal import Piece, Styled, count, duration, say


def say_summary(app: App, reports: Sequence[DayReport]) -> None:
    titles = heading("year", "day", "plugin", "examples", "parse", "part 1", "time", "part 2", "time")
    say_table([titles, *map(_row, reports)], right=[1, 4, 6, 8], optional=[4, 2, 3])
    _say_totals(reports)
    say_unchecked(reports)
    say_notable(app, reports)


def say_notable(app: App, reports: Sequence[DayReport]) -> None:
    """What a table has no room for: failures, remarks and problems."""
    for report in reports:
        notable = [result for result in report.results if result.status.is_bad or result.remarks]
        if notable or report.gaps:
            say()
            say_title(report.day)
            view = DayView(app, times=False)
            for result in notable:
                view.show(result)
            for result in report.gaps:
                say_gap(result)
    say_problems(reports)


def _row(report: DayReport) -> list[Piece]:
    real = {result.part: result for result in report.results if result.input != "example"}
    parse_times = [result.outcome.parse_seconds for result in real.values()]
    year, day = report.day.puzzle
    row: list[Piece] = [str(year), str(day), report.day.author, tally_examples(report)]
    is_whole = any(result.outcome.step == WHOLE for result in real.values())
    row.append(Styled(STEPS[WHOLE] if is_whole else duration(next(filter(None, parse_times), None)), "dim"))
    for part in PARTS:
        if part in real:
            row += _cells(real[part])
        else:
            row += [Styled("not run" if report.problem else "", "yellow"), ""]
    return row


def tally_examples(report: DayReport) -> Styled:
    examples, gaps = (result for result in report.results if result.input == "example"), report.gaps
    tried = [result.status for result in examples if result.status is not Status.MISSING or result in gaps]
    passed = tried.count(Status.PASS)
    return Styled(f"{passed}/{len(tried)}" if tried else "", "green" if passed == len(tried) else "red")


def _cells(result: Result) -> list[Piece]:
    if result.status is Status.MISSING:
        return ["", ""]
    sign = mark(result.status)
    answer = Styled(f"{sign.text} {result.outcome.answer or result.status}".lstrip(), sign.style)
    return [answer, Styled(duration(result.outcome.seconds), "dim")]


def _say_totals(reports: Sequence[DayReport]) -> None:
    statuses = Counter(result.status for report in reports for result in report.results)
    tally = ", ".join(f"{statuses[s]} {s}" for s in Status if statuses[s] and s is not Status.MISSING)
    seconds = sum(report.seconds for report in reports)
    spent = f"; {duration(seconds)} in parse and parts" if seconds else ""
    say()
    authors = {report.day.author for report in reports}
    whose = f" of {authors.pop()}" if len(authors) == 1 else ""
    say(f"{count(len(reports), 'day')}{whose}: {tally or 'nothing ran'}{spent}")
