"""`aoc bench`."""

from typing import Annotated

import typer

from sleigh import App, ExitCode, Plan, Runner, SleighError, StepFailed, options
from sleigh.plugins.bench import view
from sleigh.plugins.bench.profiling import HotFunction, hot_functions
from sleigh.plugins.bench.readme import Readme
from sleigh.plugins.bench.timings import SavedTimings, Timing, measure
from sleigh.terminal import note, progress_bar, short_path, stdout_diverted, warn

_LONGEST_PROFILE_SECONDS = 10
_GRACE_SECONDS = 5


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
    app = options.app_of(context, year, memory)
    selection = app.choose(year, day, plugin=plugin, variant=variant, python=python, everything=everything)
    if profile and as_json:
        raise SleighError("--profile does not go with --json.")
    if readme and not app.workspace:
        raise SleighError("--readme needs a workspace. Make one with `aoc init`.")
    days = selection.days()
    plan = options.plan_of(part, input_pattern, timeout, params, many=selection.is_many)
    baselines = None if against is None else SavedTimings(app, against).load()
    saved = None if save is None else SavedTimings(app, save)
    readme_table = Readme(app.workspace.root) if readme and app.workspace else None

    timings, survives_ctrl_c = [], profile and len(days) == 1
    with app.runner() as runner:
        with stdout_diverted(as_json), progress_bar(len(days)) as bar:
            for each in days:
                timings.append(measure(app, runner, each, plan, budget, survives_ctrl_c=survives_ctrl_c))
                bar.advance()
        if as_json:
            view.say_as_json(timings, plan, baselines or {})
        else:
            view.say_timings(app, timings, baselines)
        view.warn_of_noise(timings)
        for timing in timings if profile else []:
            _profile(app, runner, timing, plan)

    timed = [timing for timing in timings if timing.steps]
    if saved and timed:
        saved.save(timed)
        note(f"Saved as {saved.name}.")
    if readme_table and timed:
        readme_table.update(timed)
        note(f"Updated {short_path(readme_table.path)}.")
    exit_code = max(timing.exit_code for timing in timings)
    if not timed and exit_code is ExitCode.OK:
        warn("No part is written yet, so nothing was timed.")
    raise typer.Exit(exit_code)


def _profile(app: App, runner: Runner, timing: Timing, plan: Plan) -> None:
    """Profile each timed part. A part that was stopped runs again for a while, to show where it was slow."""
    day = timing.day
    failures = {result.part: result.outcome.failure for result in timing.report.real if day.is_own}
    stops = {part: failure.stopped_after for part, failure in failures.items() if failure}
    parts = [
        part for part in plan.parts if day.is_module and (f"part{part}" in timing.steps or stops.get(part))
    ]
    if timing.steps and not parts:
        warn(f"{day.puzzle} runs as a whole, so it has no profile.")
    for part in parts:
        # Stop a little earlier than last time, since that stop may have been at the memory limit.
        seconds = min(0.8 * stop, _LONGEST_PROFILE_SECONDS) if (stop := stops.get(part)) else None
        try:
            with runner.load(day, plan.input_limit) as loaded:
                text, folders = plan.text(app, day.puzzle), list(map(str, day.code.search_path))
                names = filter(loaded.has, ("parse", f"part{part}"))
                steps = {name: loaded.params_for(name, plan.params) for name in names}
                limit = seconds and seconds + _GRACE_SECONDS
                rows = loaded.call(hot_functions, text, steps, folders, seconds, text=text, limit=limit)
            view.say_profile(timing, part, [HotFunction(*row) for row in rows], seconds)
        except StepFailed as failed:
            is_stuck = seconds and failed.failure.stopped_after
            cause = "it is inside one call to C" if is_stuck else failed.failure.summary
            warn(f"{day.puzzle} part {part} failed under the profiler: {cause}")
