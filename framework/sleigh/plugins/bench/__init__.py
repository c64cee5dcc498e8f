"""Repeated timings: taking them, keeping them and showing them."""

from sleigh import Command, hookimpl


@hookimpl
def sleigh_commands() -> list[Command]:
    return [Command("bench", f"{__name__}.command:bench", "Wrong, slow or stuck", order=13)]
