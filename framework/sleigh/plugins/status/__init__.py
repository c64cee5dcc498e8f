"""An overview of the user's stars, days and times."""

from sleigh import WORKSPACE as WORKSPACE
from sleigh import App, Command, Result, hookimpl
from sleigh import Day as Day
from sleigh import Example as Example
from sleigh import Objection as Objection
from sleigh import Puzzle as Puzzle
from sleigh import Status as Status
from sleigh import days_in as days_in
from sleigh.plugins.status import last_times


@hookimpl
def sleigh_commands() -> list[Command]:
    return [Command("status", f"{__name__}.command:status", "Things to look at", order=21)]


@hookimpl
def sleigh_result(app: App, result: Result) -> None:
    last_times.remember(app, result)
