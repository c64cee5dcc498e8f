"""`aoc bench`."""

from contextlib import nullcontext
from typing import Annotated

import typer

from sleigh.commands import options
from sleigh.core.app import App
from sleigh.core.errors import ExitCode, SleighError
from sleigh.core.results import WHOLE
from sleigh.core.selection import Selection
from sleigh.runner.checks import Plan, text_for
from sleigh.runner.process import SILENT, StepFailed
from sleigh.runner.solver import Runner
from sleigh.timing import view
from sleigh.timing.measuring import Timing, measure
from sleigh.timing.readme import Readme
from sleigh.timing.saved import SavedTimings
from sleigh.ui.day_view import say_problems
from sleigh.ui.json_rows import say_json, stdout_diverted
from sleigh.ui.progress import progress_bar
from sleigh.ui.terminal import note, short_path, warn


def bench(
    context: typer.Context,
    year: options.Year = None,
    day: options.Days = None,
    everything: options.Everything = False,
    part: options.Part = None,
    input_pattern: options.InputPattern = None,
    params: options.Params = None,
    plugin: options.PluginName = None,
    variant: options.Variant = None,
    budget: Annotated[float, options.seconds_option("The time to spend on each day.")] = 1.0,
    timeout: options.Timeout = None,
    save: Annotated[
        str | None, typer.Option(metavar="NAME", help="Keep the timings under this name.")
    ] = None,
    against: Annotated[str | None, typer.Option(metavar="NAME", help="Compare with saved timings.")] = None,
    readme: Annotated[bool, typer.Option("--readme", help="Put a table and a chart in the README.")] = False,
    profile: Annotated[bool, typer.Option("--profile", help="Show your hottest functions.")] = False,
    memory: options.Memory = None,
    python: options.Python = None,
    as_json: options.Json = False,
) -> None:
    """Time days again and again, each time in a fresh state."""
    everything |= readme and year is None
    selection = Selection(
        options.app_of(context),
        year,
        day,
        plugin=plugin,
        variant=variant,
        python=python,
        everything=everything,
    )
    app = options.app_for(selection, memory)
    if profile and as_json:
        raise SleighError("--profile does not go with --json.")
    if readme and not app.workspace:
        raise SleighError("--readme needs a workspace. Make one with `aoc init`.")
    days = selection.days()
    plan = options.plan_of(part, input_pattern, timeout, params, many=selection.is_many)
    baselines = None if against is None else SavedTimings(app, against).load()
    keeper = None if save is None else SavedTimings(app, save)
    page = Readme(app.workspace.root) if readme and app.workspace else None

    timings = []
    with Runner(app, SILENT) as runner:
        with stdout_diverted() if as_json else nullcontext(), progress_bar(len(days)) as bar:
            for each in days:
                timings.append(measure(app, runner, each, plan, budget))
                bar.advance()
        if as_json:
            saved = baselines or {}
            say_json(
                {"results": [r for t in timings for r in view.json_rows(t, plan, saved.get(t.day.puzzle))]}
            )
            say_problems([timing.report for timing in timings])
        else:
            view.say_timings(app, timings, baselines)
        view.warn_of_noise(timings)
        for timing in timings if profile else []:
            _profile(app, runner, timing, plan)

    timed = [timing for timing in timings if timing.steps]
    if keeper and timed:
        keeper.save(timed)
        note(f"Saved as {keeper.name}.")
    if page and timed:
        page.update(timed)
        note(f"Updated {short_path(page.path)}.")
    exit_code = max(timing.exit_code for timing in timings)
    if not timed and exit_code is ExitCode.OK:
        warn("No part is written yet, so nothing was timed.")
    raise typer.Exit(exit_code)


def _profile(app: App, runner: Runner, timing: Timing, plan: Plan) -> None:
    if WHOLE in timing.steps:
        warn(f"{timing.day.puzzle} runs as a whole, so it has no profile.")
    for part in (part for part in plan.parts if f"part{part}" in timing.steps):
        try:
            with runner.load(timing.day, plan.input_limit) as solver:
                view.say_profile(
                    timing, part, solver.profile(text_for(app, timing.day, plan), part, plan.params)
                )
        except StepFailed as failed:
            warn(f"{timing.day.puzzle} part {part} failed under the profiler: {failed.failure.summary}")
