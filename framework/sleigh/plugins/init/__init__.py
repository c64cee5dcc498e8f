"""Making a workspace."""

from sleigh import Command, hookimpl


@hookimpl
def sleigh_commands() -> list[Command]:
    return [Command("init", f"{__name__}.command:init", "Setting up", order=31)]
