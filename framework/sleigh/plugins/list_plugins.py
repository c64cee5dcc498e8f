"""`aoc plugins`."""

from collections import Counter
from collections.abc import Iterable

import typer

from sleigh import Day, options
from sleigh.terminal import Styled, count, say


def plugins(context: typer.Context) -> None:
    """List the plugins with their days and hooks, and the broken ones with the cause."""
    app = options.app_of(context)
    days = app.days()
    built_in = [plugin.name for plugin in app.plugins.all if plugin.is_built_in]
    say(Styled("built in\n", "bold"), Styled("  " + ", ".join(built_in), "dim"))
    installed = [plugin for plugin in app.plugins.all if not plugin.is_built_in]
    for plugin in installed:
        say(Styled(plugin.name, "bold"), "  ", Styled(plugin.origin, "dim"))
        if plugin.problem:
            say("  broken  ", Styled(plugin.problem, "red"))
        _say_days(day for day in days if day.belongs_to(plugin.name))
        if hooks := app.plugins.hooks_of(plugin):
            say("  hooks   ", ", ".join(hooks))
    authors = {day.plugin: day.author.partition(":")[0] for day in days}
    for name in sorted(authors.keys() - {plugin.name for plugin in installed}):
        say(Styled(authors[name], "bold"))
        _say_days(day for day in days if day.plugin == name)


def _say_days(days: Iterable[Day]) -> None:
    puzzles = sorted({day.puzzle for day in days})
    for year, total in Counter(puzzle.year for puzzle in puzzles).items():
        spans = _spans([puzzle.day for puzzle in puzzles if puzzle.year == year])
        say(f"  {year}    {spans}", Styled(f"  ({count(total, 'day')})", "dim"))


def _spans(numbers: list[int]) -> str:
    """Return `1-3, 7` for 1, 2, 3 and 7."""
    firsts = [number for number in numbers if number - 1 not in numbers]
    lasts = [number for number in numbers if number + 1 not in numbers]
    return ", ".join(str(a) if a == b else f"{a}-{b}" for a, b in zip(firsts, lasts, strict=True))
