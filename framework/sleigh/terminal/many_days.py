"""What the tables of many days have in common."""

from collections.abc import Sequence

from sleigh.core.host import Host
from sleigh.core.results import Report, Status
from sleigh.terminal.day_view import DayView, say_gap, say_missing, say_problems, say_title, say_unchecked
from sleigh.terminal.text import Styled, say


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
