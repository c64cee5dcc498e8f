"""Storing the session token."""

from sleigh import Command, hookimpl


@hookimpl
def sleigh_commands() -> list[Command]:
    return [Command("login", f"{__name__}.command:login", "Setting up", order=34)]
