"""Inputs and accepted answers from the site."""

from sleigh import WORKSPACE as WORKSPACE
from sleigh import App, Command, Puzzle, hookimpl
from sleigh import Day as Day
from sleigh import Example as Example
from sleigh import Objection as Objection
from sleigh import Result as Result
from sleigh import Status as Status
from sleigh import days_in as days_in


@hookimpl
def sleigh_commands() -> list[Command]:
    return [Command("fetch", f"{__name__}.command:fetch", "Setting up", order=35)]


@hookimpl(trylast=True)
def sleigh_input(app: App, puzzle: Puzzle) -> bytes:
    return app.site.input(puzzle)


@hookimpl
def sleigh_answers(app: App, puzzle: Puzzle) -> dict[int, str]:
    return app.site.answers(puzzle)
