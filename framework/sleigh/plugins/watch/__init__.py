"""`aoc watch`."""

import os
from dataclasses import replace

import typer

from sleigh import options
from sleigh.plugins.watch.loop import Watch


def watch(
    context: typer.Context,
    year: options.Year = None,
    day: options.OneDay = None,
    part: options.Part = None,
    examples_only: options.ExamplesOnly = False,
    input_patterns: options.InputPatterns = None,
    params: options.Params = None,
    plugin: options.PluginName = None,
    variant: options.Variant = None,
    timeout: options.Timeout = None,
    memory: options.Memory = None,
    python: options.Python = None,
) -> None:
    """Run the day again on each save; the key s submits."""
    app = options.app_of(context, year, memory)
    selection = app.choose(year, day, plugin=plugin, variant=variant, python=python)
    plan = options.plan_of(part, input_patterns, timeout, params)
    plan = replace(plan, real_input=not examples_only, shows_doubtful=True)  # The gate judges such an answer.
    given = [
        *(("input", os.path.abspath(each)) for each in (input_patterns or [])[:1]),  # It takes only one.
        ("python", python),
        ("memory", memory),
        ("timeout", timeout),
        *(("param", each) for each in params or []),
    ]
    shared_options = [f"--{name}={value}" for name, value in given if value]
    Watch(app, selection.day(or_last_saved=True), plan, shared_options).run()
