"""Running plain scripts and days in other languages, as a table describes or `aoc adopt` finds them."""

from collections.abc import Iterable
from pathlib import Path

from sleigh import App, Command, Day, Puzzle, Result, Status, hookimpl


@hookimpl
def sleigh_commands() -> list[Command]:
    return [Command("adopt", "sleigh.plugins.programs.adopt:adopt", "Setting up", order=42)]


@hookimpl
def sleigh_settings() -> list[str]:
    return ["programs", "recipes"]


@hookimpl
def sleigh_days(app: App, year: int | None) -> Iterable[Day]:
    if not (app.workspace and app.workspace.settings.keys() & {"programs", "recipes"}):
        return []
    from sleigh.plugins.programs.program_days import days_of

    return days_of(app, app.workspace, year)


@hookimpl
def sleigh_result(result: Result) -> str | None:
    """Say why a part is missing if `adopt` refused it, so that it does not look unwritten."""
    recipes = (result.day.code.options or {}).get("recipes", []) if result.status is Status.MISSING else []
    return next((f"not adopted: {recipe['lacks']}" for recipe in recipes if recipe["lacks"]), None)


@hookimpl(trylast=True)
def sleigh_day_in_file(app: App, file: Path, beside: Day, text: str | None) -> Day:
    from sleigh.plugins.programs.adopt.adoption import day_in_file

    return day_in_file(app, file, beside, text)


@hookimpl(trylast=True)
def sleigh_new_project(folder: Path, language: str) -> list[Path]:
    from sleigh.plugins.programs.projects import make_project

    return make_project(folder, language)


@hookimpl(trylast=True)
def sleigh_new_day(app: App, puzzle: Puzzle, language: str | None) -> tuple[Path, str] | None:
    from sleigh.plugins.programs.projects import new_day

    return new_day(app, app.workspace, puzzle, language) if app.workspace else None
