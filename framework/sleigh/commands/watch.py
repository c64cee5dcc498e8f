"""`aoc watch`."""

from dataclasses import replace

import typer

from sleigh.commands import options
from sleigh.core.selection import Selection
from sleigh.morning.watching import Watch


def watch(
    context: typer.Context,
    year: options.Year = None,
    day: options.OneDay = None,
    part: options.Part = None,
    examples_only: options.ExamplesOnly = False,
    input_pattern: options.InputPattern = None,
    params: options.Params = None,
    plugin: options.PluginName = None,
    variant: options.Variant = None,
    timeout: options.Timeout = None,
    memory: options.Memory = None,
    python: options.Python = None,
) -> None:
    """Run the day again on each save; the key s submits."""
    selection = Selection(options.app_of(context), year, day, plugin=plugin, variant=variant, python=python)
    plan = replace(options.plan_of(part, input_pattern, timeout, params), real_input=not examples_only)
    Watch(options.app_for(selection, memory), selection.day(or_last_saved=True), plan).run()
