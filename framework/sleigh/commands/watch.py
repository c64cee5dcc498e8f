"""`aoc watch`."""

from dataclasses import replace

import typer

from sleigh.commands import options
from sleigh.morning.watching import Watch


def watch(
    context: typer.Context,
    year: options.Year = None,
    day: options.DayNumber = None,
    part: options.Part = None,
    examples_only: options.ExamplesOnly = False,
    input_pattern: options.InputPattern = None,
    plugin: options.PluginName = None,
    variant: options.Variant = None,
    timeout: options.Timeout = None,
    python: options.Python = None,
) -> None:
    """Run the day again on each save; the key s submits."""
    app = options.app_of(context)
    plan = replace(options.plan_of(part, input_pattern, timeout), real_input=not examples_only)
    Watch(app, options.one_day(app, year, day, plugin, variant, python), plan, plugin).run()
