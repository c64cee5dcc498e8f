"""`aoc run`."""

from contextlib import nullcontext
from dataclasses import replace
from typing import Annotated

import typer

from sleigh.commands import options
from sleigh.core.errors import SleighError
from sleigh.core.selection import Selection
from sleigh.runner.checks import check_day
from sleigh.runner.process import Wiring
from sleigh.runner.solver import Runner
from sleigh.ui.day_view import DayView, say_problems
from sleigh.ui.json_rows import rows_of, say_json, stdout_diverted
from sleigh.ui.running import run_together
from sleigh.ui.summary import say_summary


def run(
    context: typer.Context,
    year: options.Year = None,
    day: options.Days = None,
    everything: options.Everything = False,
    part: options.Part = None,
    examples_only: options.ExamplesOnly = False,
    no_examples: Annotated[bool, typer.Option("--no-examples", help="Skip the examples.")] = False,
    input_pattern: options.InputPattern = None,
    params: options.Params = None,
    plugin: options.PluginName = None,
    variant: options.Variant = None,
    timeout: options.Timeout = None,
    jobs: Annotated[
        int | None, typer.Option(min=1, metavar="N", help="Days at once; one per core if unset.")
    ] = None,
    pdb: Annotated[bool, typer.Option("--pdb", help="Open the debugger where a solution fails.")] = False,
    memory: options.Memory = None,
    python: options.Python = None,
    as_json: options.Json = False,
) -> None:
    """Check the examples, then solve and time the real input.

    Without YEAR and DAY it runs the day that you worked on last.
    """
    if examples_only and (no_examples or input_pattern):
        raise SleighError("--examples-only goes with neither --no-examples nor --input.")
    selection = Selection(
        options.app_of(context),
        year,
        day,
        plugin=plugin,
        variant=variant,
        python=python,
        everything=everything,
    )
    app, days, many = (
        options.app_for(selection, memory),
        selection.days(or_last_saved=True),
        selection.is_many,
    )
    plan = options.plan_of(part, input_pattern, timeout, params, many=many)
    plan = replace(plan, examples=not no_examples, real_input=not examples_only)
    wiring = Wiring(post_mortem=pdb)
    with stdout_diverted() if as_json else nullcontext():
        if many and not pdb:
            reports = run_together(app, days, plan, wiring, jobs)
        else:
            with Runner(app, wiring) as runner:
                view = None if as_json else DayView(app)
                reports = [check_day(app, runner, each, plan, view) for each in days]

    if as_json:
        say_json({"results": list(rows_of(reports, plan))})
        say_problems(reports)
    elif many:
        say_summary(app, reports)
    raise typer.Exit(max(report.exit_code for report in reports))
