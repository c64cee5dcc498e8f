"""Examples: those in the file beside a day, and those guessed from a puzzle's page."""

from sleigh import WORKSPACE as WORKSPACE
from sleigh import App as App
from sleigh import Command, Day, Example, hookimpl
from sleigh import Objection as Objection
from sleigh import Puzzle as Puzzle
from sleigh import Result as Result
from sleigh import Status as Status
from sleigh import days_in as days_in
from sleigh.files import read_examples


@hookimpl
def sleigh_commands() -> list[Command]:
    return [Command("examples", f"{__name__}.command:examples", "Setting up", order=36)]


@hookimpl
def sleigh_examples(day: Day) -> list[Example]:
    return read_examples(day.examples_path) if day.examples_path else []


@hookimpl(trylast=True)
def sleigh_page_examples(html: str) -> list[Example]:
    from sleigh.plugins.examples.guessing import guess_examples

    return guess_examples(html)
