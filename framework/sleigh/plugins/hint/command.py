"""`aoc hint`."""

from typing import Annotated

import typer

from sleigh import App, ExitCode, Puzzle, SleighError, options
from sleigh.files import read_text
from sleigh.plugins.hint.code import strip_shrink_code
from sleigh.terminal import confirm, say, say_hints, say_json


def hint(
    context: typer.Context,
    year: options.Year = None,
    day: options.OneDay = None,
    part: options.Part = None,
    everything: Annotated[bool, typer.Option("--all", help="Show every step.")] = False,
    code: Annotated[bool, typer.Option("--code", help="Show the reference day.")] = False,
    as_json: options.Json = False,
) -> None:
    """Show the hints that you have seen for the next unsolved part, and one more."""
    app = options.app_of(context, year)
    puzzle = app.choose(year, day).puzzle()
    if code and (as_json or everything or part):
        raise SleighError("--code shows the whole day, and goes with no other option.")
    if code:
        _say_code(app, puzzle)
    elif as_json:
        hints = app.hint(puzzle, part, everything=everything)
        say_json({"hints": hints.steps, "left": hints.left})
    else:
        say_hints(app.hint(puzzle, part, everything=everything), again="the same command")


def _say_code(app: App, puzzle: Puzzle) -> None:
    if not (reference := app.reference_day(puzzle)):
        raise SleighError(f"There is no reference day for {puzzle}.")
    is_solved = len(app.answers(puzzle)) >= len(app.calendar.parts(puzzle))
    question = "This gives away both parts. Show it?"
    if not (is_solved or confirm(question, otherwise="It gives away both parts. To see it, answer y.")):
        raise typer.Exit(ExitCode.FAILED)
    plain = reference.path.with_stem(f"{reference.path.stem}_plain")
    say(strip_shrink_code(read_text(plain if plain.is_file() else reference.path)), verbatim=True)
