"""Plain scripts and days in other languages: as a table describes them, or as `aoc adopt` finds them."""

from collections.abc import Iterator
from pathlib import Path

from sleigh import App, Command, Day, hookimpl


@hookimpl
def sleigh_commands() -> list[Command]:
    return [Command("adopt", f"{__name__}.adopt.command:adopt", "Setting up", order=32)]


@hookimpl
def sleigh_settings() -> list[str]:
    return ["programs", "recipes"]


@hookimpl
def sleigh_days(app: App, year: int | None) -> Iterator[Day]:
    if app.workspace and "programs" in app.workspace.settings:
        from sleigh.plugins.programs.tables import days_of_tables

        yield from days_of_tables(app, app.workspace, year)
    if app.workspace and "recipes" in app.workspace.settings:
        from sleigh.plugins.programs.recipes import days_of_recipes

        yield from days_of_recipes(app, app.workspace, year)


@hookimpl(trylast=True)
def sleigh_day_in_file(app: App, file: Path, beside: Day) -> Day:
    from sleigh.plugins.programs.adopt.single_file import day_in_file

    return day_in_file(app, file, beside)
