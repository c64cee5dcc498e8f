"""`aoc run`."""

import sys
from dataclasses import replace
from typing import Annotated

import typer

from sleigh.commands import options
from sleigh.core.errors import SleighError
from sleigh.core.selection import select
from sleigh.runner.checks import check_day
from sleigh.runner.process import Wiring
from sleigh.runner.solver import Runner
from sleigh.ui.day_view import say_problems
from sleigh.ui.json_rows import rows_of, say_json
from sleigh.ui.running import run_in_view, run_together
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
    plugin: options.PluginName = None,
    variant: options.Variant = None,
    timeout: options.Timeout = None,
    jobs: Annotated[
        int | None, typer.Option(min=1, metavar="N", help="Days at once; one per core if unset.")
    ] = None,
    pdb: Annotated[bool, typer.Option("--pdb", help="Open the debugger where a solution fails.")] = False,
    python: options.Python = None,
    as_json: options.Json = False,
) -> None:
    """Check the examples, then solve and time the real input.

    Without YEAR and DAY it runs the day file that changed last.
    """
    if examples_only and (no_examples or input_pattern):
        raise SleighError("--examples-only goes with neither --no-examples nor --input.")
    app = options.app_of(context)
    chosen = select(app, year, day, everything=everything, plugin=plugin, variant=variant)
    days = [options.under(python, each) for each in chosen]
    many = options.asks_for_many(app, year, day, everything)
    plan = options.plan_of(part, input_pattern, timeout, many=many)
    plan = replace(plan, examples=not no_examples, real_input=not examples_only)
    wiring = Wiring(stdout=sys.stderr.fileno() if as_json else None, post_mortem=pdb)
    if many and not pdb:
        reports = run_together(app, days, plan, wiring, jobs)
    else:
        with Runner(wiring) as runner:
            run_day = check_day if as_json else run_in_view
            reports = [run_day(app, runner, each, plan) for each in days]

    if as_json:
        say_json({"results": list(rows_of(reports, plan))})
        say_problems(reports)
    elif many:
        say_summary(reports)
    raise typer.Exit(max(report.exit_code for report in reports))
