"""Linking Sleigh into the workspace's own environment, for editors, notebooks, mypy and pytest."""

from sleigh import Command, hookimpl


@hookimpl
def sleigh_commands() -> list[Command]:
    return [Command("venv", f"{__name__}.command:venv", "Setting up", order=33)]
