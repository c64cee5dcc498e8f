"""`aoc init`."""

from pathlib import Path
from typing import Annotated

import typer

import sleigh
from sleigh.plugins.init.scaffold import make_workspace
from sleigh.terminal import say, short_path, warn


def init(
    context: typer.Context,
    folder: Annotated[Path, typer.Argument(metavar="[DIR]", help="Made if need be.")] = Path(),
    language: Annotated[
        str, typer.Option("--lang", metavar="NAME", help="python, rust, go, typescript or cpp.")
    ] = "python",
) -> None:
    """Make a workspace, or add what an existing project lacks."""
    if language == "python":
        changed = make_workspace(folder.resolve())
    else:
        changed = context.obj.plugins.call("sleigh_new_project", folder=folder.resolve(), language=language)
    sleigh.open(folder, warn=warn)  # From now on the reference days run only when they are named.
    for path in changed:
        say(f"Wrote {short_path(path)}")
    editor = " For your editor: `aoc venv`." if language == "python" else ""
    say(f"Next: `aoc login`, then `aoc new`.{editor}" if changed else "This is a workspace already.")
