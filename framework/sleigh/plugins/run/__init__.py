"""Running days and showing their results."""

from sleigh import Command, hookimpl


@hookimpl
def sleigh_commands() -> list[Command]:
    return [Command("run", f"{__name__}.command:run", "A December morning", order=3, runs_days=True)]
