"""`aoc read`."""

from typing import Annotated

import typer

from sleigh import PARTS, SleighError, options
from sleigh.terminal import say_puzzle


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
    app = options.app_of(context, year)
    selection = app.choose(year, day)
    site = app.site
    puzzle = selection.puzzle() if selection.puzzles else selection.puzzle_at_hand()
    page = site.page(puzzle, refresh=True) if refresh else site.current_page(puzzle, eager=part == 2)
    if part and part > len(page.articles):
        raise SleighError("Part 2 shows once part 1 is solved.")
    say_puzzle(page, [part] if part else PARTS, app.answers(puzzle), may_page=True)
