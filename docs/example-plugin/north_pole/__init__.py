"""A Sleigh plugin: the days in this package, a remark on slow parts, and the command `aoc size`."""

import typer

import sleigh


@sleigh.hookimpl
def sleigh_result(result: sleigh.Result) -> str | None:
    return "time for cocoa" if (result.outcome.seconds or 0) > 1 else None


@sleigh.hookimpl
def sleigh_commands() -> list[sleigh.Command]:
    return [sleigh.Command("size", size)]


def size(context: typer.Context, year: int, day: int) -> None:
    """Count the lines of your input."""
    app: sleigh.App = context.obj
    print(len(app.input(app.calendar.puzzle(year, day)).splitlines()))
