"""Finding a small input on which a day and a trusted one differ."""

from sleigh import Command, hookimpl


@hookimpl
def sleigh_commands() -> list[Command]:
    return [Command("shrink", f"{__name__}.command:shrink", "Wrong, slow or stuck", order=11)]
