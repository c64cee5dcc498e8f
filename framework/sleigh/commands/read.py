"""`aoc read`."""

from typing import Annotated

import typer

from sleigh.commands import options
from sleigh.core.errors import SleighError
from sleigh.core.selection import Selection
from sleigh.site.gateway import Site
from sleigh.ui.puzzle import say_answer, say_articles


def read(
    context: typer.Context,
    year: options.Year = None,
    day: options.OneDay = None,
    part: options.Part = None,
    refresh: Annotated[bool, typer.Option("--refresh", help="Ask for the page again.")] = False,
) -> None:
    """Show the puzzle; as Markdown when piped.

    Without YEAR and DAY it shows the puzzle last worked on, or a newer one that has unlocked since.
    """
    selection = Selection(options.app_of(context), year, day)
    app = selection.app
    site = app.service(Site)
    puzzle = selection.puzzle() if selection.puzzles else selection.puzzle_at_hand()
    page = site.page(puzzle, refresh=True) if refresh else site.current_page(puzzle, eager=part == 2)
    answers = app.answers(puzzle)
    for number in options.parts_of(part):
        if number <= len(page.articles):
            say_articles([page.articles[number - 1]], site.places.url, puzzle)
            if number in answers:
                say_answer(answers[number])
        elif part:
            raise SleighError("Part 2 shows once part 1 is solved.")
