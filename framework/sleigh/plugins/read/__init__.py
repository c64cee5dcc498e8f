"""Showing a puzzle."""

from sleigh import Command, hookimpl


@hookimpl
def sleigh_commands() -> list[Command]:
    return [Command("read", f"{__name__}.command:read", "A December morning", order=5)]
