"""Making a day: its file, its input, its examples and its text."""

from sleigh import Command, hookimpl


@hookimpl
def sleigh_commands() -> list[Command]:
    return [Command("new", f"{__name__}.command:new", "A December morning", order=1)]


@hookimpl
def sleigh_settings() -> list[str]:
    return ["template", "language"]
