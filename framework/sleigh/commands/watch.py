"""`aoc watch`."""

import typer

from sleigh.commands import options
from sleigh.morning.watching import Watch
from sleigh.runner.checks import EXAMPLE_SECONDS, Plan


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
) -> None:
    """Run the day again on each save; the key s submits."""
    app = options.app_of(context)
    plan = Plan(
        parts=options.parts_of(part),
        real_input=not examples_only,
        files=options.files_of(input_pattern),
        example_limit=timeout or EXAMPLE_SECONDS,
        input_limit=timeout,
    )
    Watch(app, options.one_day(app, year, day, plugin, variant), plan, plugin).run()
