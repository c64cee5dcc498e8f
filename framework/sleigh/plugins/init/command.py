"""`aoc init`."""

from pathlib import Path
from typing import Annotated

import typer

import sleigh
from sleigh.plugins.init.scaffold import make_workspace
from sleigh.terminal import say, short_path, warn


def init(folder: Annotated[Path, typer.Argument(metavar="[DIR]", help="Made if need be.")] = Path()) -> None:
    """Make a workspace, or add what an existing project lacks."""
    changed = make_workspace(folder.resolve())
    sleigh.open(folder, warn=warn)  # From now on the reference days run only when they are named.
    for path in changed:
        say(f"Wrote {short_path(path)}")
    say(
        "Next: `aoc login`, then `aoc new`. For your editor: `aoc venv`."
        if changed
        else "This is a workspace already."
    )
