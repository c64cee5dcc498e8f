"""Running a day again on each save, and submitting it with one key."""

from sleigh import Command, hookimpl


@hookimpl
def sleigh_commands() -> list[Command]:
    return [Command("watch", f"{__name__}.command:watch", "A December morning", order=2)]
