"""Playing the frames that a day draws, in the terminal or into a GIF."""

from sleigh import Command, hookimpl


@hookimpl
def sleigh_commands() -> list[Command]:
    return [Command("show", f"{__name__}.command:show", "Things to look at", order=23)]
