"""Running several days on one input."""

from sleigh import Command, hookimpl


@hookimpl
def sleigh_commands() -> list[Command]:
    return [Command("compare", f"{__name__}.command:compare", "Wrong, slow or stuck", order=12)]
