"""`aoc run`, and its summary of many days."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from enum import StrEnum
from itertools import groupby
from typing import Annotated

import typer

from sleigh import PARTS, App, ExitCode, Report, Result, SleighError, Status, Step, Streams, options
from sleigh.terminal import (
    DayView,
    Piece,
    Styled,
    complain,
    count,
    duration,
    mark,
    progress_bar,
    rows_of,
    say,
    say_json,
    say_notable,
    say_problems,
    say_table,
    stdout_diverted,
    tally_examples,
    warn,
)


def run(
    context: typer.Context,
    year: options.Year = None,
    day: options.Days = None,
    everything: options.Everything = False,
    part: options.Part = None,
    examples_only: options.ExamplesOnly = False,
    no_examples: Annotated[bool, typer.Option("--no-examples", help="Skip the examples.")] = False,
    input_patterns: options.InputPatterns = None,
    params: options.Params = None,
    plugin: options.PluginName = None,
    variant: options.Variant = None,
    timeout: options.Timeout = None,
    jobs: Annotated[
        int | None, typer.Option(min=1, metavar="N", help="Days at once; one per core if unset.")
    ] = None,
    strict: Annotated[
        bool, typer.Option("--strict", help="Fail unless accepted answers check each day.")
    ] = False,
    pdb: Annotated[bool, typer.Option("--pdb", help="Open the debugger where a solution fails.")] = False,
    memory: options.Memory = None,
    python: options.Python = None,
    as_json: options.Json = False,
) -> None:
    """Check the examples, then solve and time the real input.

    Without YEAR and DAY it runs the day that you worked on last.
    """
    if examples_only and (no_examples or input_patterns):
        raise SleighError("--examples-only goes with neither --no-examples nor --input.")
    app = options.app_of(context, year, memory)
    selection = app.choose(year, day, plugin=plugin, variant=variant, python=python, everything=everything)
    days, many = selection.days(or_last_saved=True), selection.is_many
    plan = options.plan_of(part, input_patterns, timeout, params, many=many)
    plan = replace(plan, examples=not no_examples, real_input=not examples_only)
    with stdout_diverted(as_json):
        if many and not pdb:
            with progress_bar(len(days)) as bar:
                streams = Streams(stdout=bar.output, stderr=bar.output)
                reports = app.run_all(days, plan, streams=streams, jobs=jobs, on_report=bar.advance)
        else:
            with app.runner(Streams(post_mortem=pdb)) as runner:
                view = None if as_json else DayView(app)
                reports = [app.run(each, plan, view, runner) for each in days]

    if as_json:
        say_json({"results": list(rows_of(reports, plan))})
        say_problems(reports)
        if many and (idle := [report for report in reports if _day_status(report) is _DayStatus.IDLE]):
            warn(f"Nothing ran of {_names(idle)}.")
    elif many:
        _say_summary(app, reports)
    exit_code = max(report.exit_code for report in reports)
    unproven = [each for each in reports if not each.exit_code and _day_status(each) is not _DayStatus.PASS]
    if strict and unproven:
        complain(f"Not checked against accepted answers: {_names(unproven)}. `aoc fetch --all` gets those.")
        exit_code = max(exit_code, ExitCode.FAILED)
    raise typer.Exit(exit_code)


class _DayStatus(StrEnum):
    PASS = "pass"
    EXAMPLES = "checked on examples only"
    UNCHECKED = "unchecked"
    FAIL = "fail"
    IDLE = "ran nothing"


def _say_summary(app: App, reports: Sequence[Report]) -> None:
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
    statuses = Counter(map(_day_status, reports))
    tally = ", ".join(f"{statuses[each]} {each}" for each in _DayStatus if statuses[each])
    if seconds := sum(report.seconds for report in reports):
        tally += f"; {duration(seconds)} in all"
    if any(result.outcome.step is Step.WHOLE for report in reports for result in report.real):
        tally += " (a program's parts both show its whole run)"
    authors = {report.day.author for report in reports}
    whose = f" of {authors.pop()}" if len(authors) == 1 else ""
    say(f"\n{count(len(reports), 'day')}{whose}: {tally}")
    if idle := [report for report in reports if _day_status(report) is _DayStatus.IDLE]:
        say(Styled(f"Nothing ran of {_names(idle)}.", "yellow"))


def _day_status(report: Report) -> _DayStatus:
    """A day passes only if it gives every accepted answer to the real input, and no other."""
    relevant = {result.status for result in report.real if result.expected or result.status.has_run}
    if not any(result.status.has_run for result in report.results):
        return _DayStatus.IDLE
    if report.exit_code:
        return _DayStatus.FAIL
    if not any(status.has_run for status in relevant):
        return _DayStatus.EXAMPLES
    return _DayStatus.PASS if relevant == {Status.PASS} else _DayStatus.UNCHECKED


def _names(reports: Sequence[Report]) -> str:
    names = []
    for year, of_year in groupby((report.day.puzzle for report in reports), key=lambda puzzle: puzzle.year):
        days = [str(puzzle.day) for puzzle in of_year]
        names.append(f"{year} day{'s' * (len(days) > 1)} {', '.join(days)}")
    return " and ".join(names)
