"""An overview of the user's stars, days and times."""

from sleigh import App, Command, Result, hookimpl
from sleigh.plugins.status import last_times


@hookimpl
def sleigh_commands() -> list[Command]:
    return [Command("status", f"{__name__}.command:status", "Things to look at", order=21)]


@hookimpl
def sleigh_result(app: App, result: Result) -> None:
    last_times.remember(app, result)
