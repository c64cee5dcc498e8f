"""Examples: those in the file beside a day, and those guessed from a puzzle's page."""

from sleigh import REFERENCE, App, Command, Day, Example, Puzzle, hookimpl
from sleigh.files import read_examples


@hookimpl
def sleigh_commands() -> list[Command]:
    return [Command("examples", f"{__name__}.command:examples", "Setting up", order=36)]


@hookimpl
def sleigh_examples(day: Day) -> list[Example]:
    return read_examples(day.examples_path) if day.examples_path else []


@hookimpl(trylast=True)
def sleigh_page_examples(app: App, html: str, puzzle: Puzzle | None) -> list[Example]:
    from sleigh.plugins.examples.confirming import confirm_examples
    from sleigh.plugins.examples.guessing import guess_examples

    guesses = guess_examples(html)
    days = app.days(puzzle.year) if puzzle else []
    reference = next((day for day in days if day.puzzle == puzzle and day.author == REFERENCE), None)
    return confirm_examples(app, reference, html, guesses) if reference else guesses
