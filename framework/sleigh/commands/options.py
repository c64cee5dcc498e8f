"""Arguments and options that several commands share."""

import math
import os
from dataclasses import replace
from pathlib import Path
from typing import Annotated

import typer

from sleigh.core.app import App
from sleigh.core.calendar import Puzzle
from sleigh.core.days import PARTS, Day
from sleigh.core.errors import SleighError
from sleigh.core.selection import named_puzzles, select
from sleigh.core.workspace import find_interpreter
from sleigh.runner.checks import EXAMPLE_SECONDS, MANY_DAYS_SECONDS, Plan
from sleigh.runner.input_files import InputFiles


def _positive(seconds: float | None) -> float | None:
    if seconds is not None and not 0 < seconds < math.inf:
        raise typer.BadParameter("give a number of seconds above 0")
    return seconds


def seconds_option(help: str) -> typer.models.OptionInfo:
    return typer.Option(metavar="SECONDS", callback=_positive, help=help)  # type: ignore[no-any-return]


Year = Annotated[int | None, typer.Argument(metavar="[YEAR]", help="Such as 2021.", show_default=False)]
RequiredYear = Annotated[int, typer.Argument(metavar="YEAR", help="Such as 2021.")]
Days = Annotated[
    str | None, typer.Argument(metavar="[DAY]", help="Such as 11, or a range: 1-5.", show_default=False)
]
DayNumber = Annotated[int | None, typer.Argument(metavar="[DAY]", help="Such as 11.", show_default=False)]
Everything = Annotated[bool, typer.Option("--all", help="Every day of every year.")]
ExamplesOnly = Annotated[bool, typer.Option("--examples-only", help="Skip the real input.")]
Part = Annotated[int | None, typer.Option(min=1, max=2, metavar="1|2", help="Only this part.")]
PluginName = Annotated[
    str | None, typer.Option("--plugin", metavar="NAME", help="Take the day from this plugin.")
]
Variant = Annotated[str | None, typer.Option(metavar="NAME", help="Take dayDD_NAME.py.")]
InputPattern = Annotated[
    str | None,
    typer.Option("--input", metavar="FILE", help="A file, - or a pattern such as in/{year}/{day:02}.txt."),
]
Timeout = Annotated[float | None, seconds_option("The time limit of each part and example.")]
Python = Annotated[
    str | None, typer.Option(metavar="PATH", help="The interpreter or virtual environment to run days under.")
]
Stray = Annotated[list[str] | None, typer.Argument(hidden=True)]
"""Extra arguments, for commands where they may be secret: typer's own error would quote them."""
Json = Annotated[bool, typer.Option("--json", help="Print JSON alone on standard output.")]


def app_of(context: typer.Context) -> App:
    app: App = context.obj
    return app


def under(python: str | None, day: Day) -> Day:
    """The day, run by the interpreter that `--python` names."""
    return (
        replace(day, code=replace(day.code, python=find_interpreter(python, Path.cwd()))) if python else day
    )


def parts_of(part: int | None) -> tuple[int, ...]:
    return (part,) if part else PARTS


def plan_of(
    part: int | None, input_pattern: str | None, timeout: float | None, *, many: bool = False
) -> Plan:
    return Plan(
        parts=parts_of(part),
        files=None if input_pattern is None else InputFiles(input_pattern),
        example_limit=timeout or EXAMPLE_SECONDS,
        input_limit=timeout or (MANY_DAYS_SECONDS if many else None),
    )


def asks_for_many(app: App, year: int | None, days: str | None, everything: bool = False) -> bool:
    return everything or (year is not None and len(named_puzzles(app, year, days)) > 1)


def named_puzzle(app: App, year: int | None, day: int | None) -> Puzzle | None:
    if year is None:
        return None
    if day is None:
        raise SleighError("Give both the year and the day, as in 2021 11, or neither.")
    return app.calendar.puzzle(year, day)


def one_day(
    app: App,
    year: int | None,
    day: int | None,
    plugin: str | None,
    variant: str | None = None,
    python: str | None = None,
) -> Day:
    """The day that is named, else the one whose file changed last."""
    puzzle = named_puzzle(app, year, day)
    [chosen] = select(app, year, str(puzzle.day) if puzzle else None, plugin=plugin, variant=variant)
    return under(python, chosen)


def require_new_file(option: str, path: Path) -> None:
    if os.path.lexists(path) or not path.parent.is_dir():
        raise SleighError(f"{option} {path} must be a new file, in a folder that exists.")
