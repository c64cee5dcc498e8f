"""`aoc init`."""

from pathlib import Path
from typing import Annotated

import typer

from sleigh.morning.scaffold import make_workspace
from sleigh.ui.terminal import say, short_path


def init(folder: Annotated[Path, typer.Argument(metavar="[DIR]", help="Made if need be.")] = Path()) -> None:
    """Make a workspace, or add what an existing project lacks."""
    changed = make_workspace(folder.resolve())
    for path in changed:
        say(f"Wrote {short_path(path)}")
    say("Next: `aoc login`, then `aoc new`." if changed else "This is a workspace already.")
