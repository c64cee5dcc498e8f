"""`aoc run`."""

from dataclasses import replace
from typing import Annotated

import typer

from sleigh import ExitCode, SleighError, Streams, options
from sleigh.plugins.run.summary import Standing, names_of, say_summary, standing
from sleigh.terminal import (
    DayView,
    complain,
    progress_bar,
    rows_of,
    say_json,
    say_problems,
    stdout_diverted,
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
        if many and (idle := [report for report in reports if standing(report) is Standing.IDLE]):
            warn(f"Nothing ran of {names_of(idle)}.")
    elif many:
        say_summary(app, reports)
    exit_code = max(report.exit_code for report in reports)
    unproven = [each for each in reports if not each.exit_code and standing(each) is not Standing.PASS]
    if strict and unproven:
        complain(f"Not checked against accepted answers: {names_of(unproven)}. `aoc fetch --all` gets those.")
        exit_code = max(exit_code, ExitCode.FAILED)
    raise typer.Exit(exit_code)
