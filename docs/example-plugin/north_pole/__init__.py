"""A Sleigh plugin: the days in this package, a remark on slow parts, and two commands."""

import typer

import sleigh
from sleigh.terminal import duration, say_table


@sleigh.hookimpl
def sleigh_result(result: sleigh.Result) -> str | None:
    return "time for cocoa" if (result.outcome.seconds or 0) > 1 else None


@sleigh.hookimpl
def sleigh_commands() -> list[sleigh.Command]:
    return [sleigh.Command("slowest", slowest), sleigh.Command("size", size)]


def slowest(context: typer.Context, year: int, top: int = 5) -> None:
    """List the slowest parts of a year."""
    app: sleigh.App = context.obj
    reports = app.run_all(app.choose(year).days(), sleigh.Plan(examples=False, input_limit=60))
    for problem in {str(report.problem) for report in reports if report.problem}:
        app.warn(problem)
    timed = [result for report in reports for result in report.results if result.outcome.seconds]
    timed.sort(key=lambda result: result.outcome.seconds or 0, reverse=True)
    rows = [[str(r.day.puzzle), f"part {r.part}", duration(r.outcome.seconds), r.status] for r in timed[:top]]
    say_table(rows, right=[2])


def size(context: typer.Context, year: int, day: int) -> None:
    """Count the lines of your input."""
    app: sleigh.App = context.obj
    print(len(app.input(app.calendar.puzzle(year, day)).splitlines()))
