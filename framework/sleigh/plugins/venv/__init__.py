"""Linking Sleigh into the workspace's own environment, for editors, notebooks, mypy and pytest."""

from collections.abc import Iterator
from pathlib import Path

from sleigh import WORKSPACE, App, Command, Day, Example, Objection, Puzzle, Result, Status, days_in, hookimpl


@hookimpl
def sleigh_commands() -> list[Command]:
    return [Command("venv", f"{__name__}.command:venv", "Setting up", order=33)]
