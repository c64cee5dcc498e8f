"""`aoc fetch`."""

import sys
from typing import Annotated

import typer

from sleigh import ExitCode, SiteError, SleighError, options
from sleigh.files import clean, decode
from sleigh.terminal import Styled, complain, count, say, short_path


def fetch(
    context: typer.Context,
    year: options.Year = None,
    day: options.Days = None,
    everything: Annotated[bool, typer.Option("--all", help="Every puzzle that you have a day for.")] = False,
    refresh: Annotated[bool, typer.Option("--refresh", help="Ask again for what is cached.")] = False,
    to_stdout: Annotated[bool, typer.Option("--print", help="Write the input to standard output.")] = False,
) -> None:
    """Cache the input, the page and your accepted answers.

    Without YEAR and DAY it fetches the puzzle last worked on, or a newer one that has unlocked since.
    """
    app = options.app_of(context, year)
    selection = app.choose(year, day)
    site = app.site
    if everything and year:
        raise SleighError("--all goes with no YEAR or DAY.")
    written = sorted({each.puzzle for each in app.days() if each.in_workspace}) if everything else []
    if everything and not written:
        raise SleighError("There are no days here to fetch for. `aoc new` makes one.")
    puzzles = written or selection.puzzles or [selection.puzzle_at_hand()]
    puzzles[0].require_unlocked()
    if to_stdout:
        if len(puzzles) > 1:
            raise SleighError("--print takes a single day, as in `aoc fetch 2021 11 --print`.")
        _print(site.input(puzzles[0], refresh=refresh))
        return

    exit_code = ExitCode.OK
    for puzzle in (puzzle for puzzle in puzzles if puzzle.unlocked):
        try:
            site.input(puzzle, refresh=refresh)
            cached = site.cached_page(puzzle)
            if refresh or not cached or (cached.stars < 2 and site.is_page_old(puzzle)):
                site.page(puzzle, refresh=refresh or cached is not None)
        except SiteError as error:
            complain(error)
            exit_code = error.exit_code
        else:
            where = Styled(short_path(site.path(*puzzle)), "dim")
            say(f"{puzzle!s:11}  input, page, {count(len(app.answers(puzzle)), 'accepted answer')}  ", where)
    raise typer.Exit(exit_code)


def _print(data: bytes) -> None:
    if sys.stdout.isatty():
        say(clean(decode(data, "The input")), verbatim=True)
    else:
        sys.stdout.buffer.write(data)
