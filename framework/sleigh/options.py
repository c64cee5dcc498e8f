"""For commands: the arguments and options that Sleigh's own commands share, as typer annotations."""

import math
import os
import tomllib
from contextlib import suppress
from pathlib import Path
from typing import Annotated

import typer

from sleigh.app import App
from sleigh.core.days import PARTS
from sleigh.core.errors import SleighError
from sleigh.runner.checks import InputFiles, Plan


def _require_positive(seconds: float | None) -> float | None:
    if seconds is not None and not 0 < seconds < math.inf:
        raise typer.BadParameter("give a number of seconds above 0")
    return seconds


def seconds_option(help: str) -> typer.models.OptionInfo:
    """Return a typer option that takes a positive number of seconds."""
    return typer.Option(metavar="SECONDS", callback=_require_positive, help=help)  # type: ignore[no-any-return]


Year = Annotated[
    str | None,
    typer.Argument(
        metavar="[YEAR]", help="Such as 2021. Leave it out for the current year.", show_default=False
    ),
]
Days = Annotated[
    str | None,
    typer.Argument(
        metavar="[DAY]", help="Such as 11, a range such as 1-5, or a day's file.", show_default=False
    ),
]
OneDay = Annotated[
    str | None, typer.Argument(metavar="[DAY]", help="Such as 11, or a day's file.", show_default=False)
]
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
InputPatterns = Annotated[
    list[str] | None,
    typer.Option(
        "--input",
        metavar="FILE",
        help="A file, - or a pattern such as in/{year}/{day:02}.txt; may be repeated.",
    ),
]
Params = Annotated[
    list[str] | None,
    typer.Option("--param", metavar="NAME=VALUE", help="A keyword for the --input file; may be repeated."),
]
Memory = Annotated[
    int | None, typer.Option(min=1, metavar="MB", help="What days may use; half of all memory if unset.")
]
Timeout = Annotated[float | None, seconds_option("The time limit of each part and example.")]
"""The time limit of each part and example."""
Python = Annotated[
    str | None, typer.Option(metavar="PATH", help="The interpreter or virtual environment to run days under.")
]
Json = Annotated[bool, typer.Option("--json", help="Print JSON alone on standard output.")]


def app_of(context: typer.Context, first_word: str | None = None, memory: int | None = None) -> App:
    """Return the app, with the limit of `--memory`. A file as the first argument chooses the workspace."""
    app: App = context.obj
    if first_word and not first_word.isdecimal() and os.path.isfile(first_word):
        app = app.moved_to(Path(first_word).parent.resolve())
    app.memory = memory or app.memory
    return app


def plan_of(
    part: int | None,
    input_pattern: str | list[str] | None,
    timeout: float | None,
    params: list[str] | None = None,
    *,
    many: bool = False,
) -> Plan:
    """Return the `Plan` that these options give. With `many` days, the real input gets a time limit too."""
    patterns = [input_pattern] if isinstance(input_pattern, str) else input_pattern or []
    files = list(map(InputFiles, dict.fromkeys(patterns)))
    if params and not files:
        raise SleighError("--param goes with --input. Your own input always runs with the day's defaults.")
    return Plan(
        parts=(part,) if part else PARTS,
        files=next(iter(files), None),
        more_files=files[1:],
        params=dict(map(_parse_param, params or [])),
        example_limit=timeout or Plan.EXAMPLE_SECONDS,
        input_limit=timeout or (Plan.MANY_DAYS_SECONDS if many else None),
    )


def _parse_param(param: str) -> tuple[str, object]:
    name, equals, value = map(str.strip, param.partition("="))
    if not (equals and name.isidentifier()):
        raise SleighError(f"--param takes NAME=VALUE, as in steps=10, and {param!r} is not that.")
    with suppress(ValueError):
        [parsed] = tomllib.loads(f"value = {value}").values()
        return name, parsed
    return name, value


def require_new_file(option: str, path: Path) -> None:
    """Raise `SleighError` unless the output file that `option` names is new, and its folder exists."""
    if os.path.lexists(path) or not path.parent.is_dir():
        raise SleighError(f"{option} {path} must be a new file, in a folder that exists.")
