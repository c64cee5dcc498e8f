"""Running days and showing their results."""

from sleigh import WORKSPACE as WORKSPACE
from sleigh import App as App
from sleigh import Command, hookimpl
from sleigh import Day as Day
from sleigh import Example as Example
from sleigh import Objection as Objection
from sleigh import Puzzle as Puzzle
from sleigh import Result as Result
from sleigh import Status as Status
from sleigh import days_in as days_in


@hookimpl
def sleigh_commands() -> list[Command]:
    return [Command("run", f"{__name__}.command:run", "A December morning", order=3, runs_days=True)]
