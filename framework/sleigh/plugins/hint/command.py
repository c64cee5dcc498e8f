"""`aoc hint`."""

import sys
from collections.abc import Sequence
from typing import Annotated

import typer

from sleigh import App, ExitCode, Puzzle, SleighError, options
from sleigh.plugins.hint.code import source_of
from sleigh.terminal import confirm, is_rich, note, say_code, say_hints, say_json, screen_width


def hint(
    context: typer.Context,
    year: options.Year = None,
    day: options.OneDay = None,
    part: options.Part = None,
    everything: Annotated[bool, typer.Option("--all", help="Show every step.")] = False,
    code: Annotated[bool, typer.Option("--code", help="Show a solution by the hints' method.")] = False,
    fast: Annotated[bool, typer.Option("--fast", help="With --code: the one that Sleigh runs.")] = False,
    as_json: options.Json = False,
) -> None:
    """Show the hints that you have seen for the next unsolved part, and one more."""
    app = options.app_of(context, year)
    puzzle = app.choose(year, day).puzzle()
    if code and (as_json or everything):
        raise SleighError("--code goes with neither --all nor --json.")
    if fast and not code:
        raise SleighError("--fast goes with --code.")
    if code:
        parts = app.calendar.parts(puzzle)
        if part and part not in parts:
            raise SleighError(f"{puzzle} has no part {part}.")
        _show_code(app, puzzle, (1,) if part == 1 else parts, fast=fast)
    elif as_json:
        hints = app.hint(puzzle, part, everything=everything)
        say_json({"hints": hints.steps, "left": hints.left})
    else:
        say_hints(app.hint(puzzle, part, everything=everything), again="the same command")


def _show_code(app: App, puzzle: Puzzle, parts: Sequence[int], *, fast: bool) -> None:
    if not ((reference := app.reference_day(puzzle)) and reference.code.package):
        raise SleighError(f"There is no reference day for {puzzle}.")
    spoiler = f"gives away {'both parts' if 2 in parts else 'part 1'}"
    is_solved = app.answers(puzzle).keys() >= set(parts)
    if not (
        is_solved or confirm(f"This {spoiler}. Show it?", otherwise=f"It {spoiler}. To see it, answer y.")
    ):
        raise typer.Exit(ExitCode.FAILED)
    file = plain = reference.path.with_stem(f"{reference.path.stem}_plain")
    if not plain.is_file():
        file, version = reference.path, "the day that Sleigh runs, by the method of the hints."
    elif fast:
        file, version = reference.path, "the fast day that Sleigh runs. The hints teach a plainer one."
    else:
        version = "the plain day, by the method of the hints. For a faster one, add --fast."
    note(f"{puzzle}: {version}")
    say_code(source_of(file, reference.code.package, parts, screen_width() if is_rich(sys.stdout) else 110))
