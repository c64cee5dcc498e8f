"""`aoc new`."""

import time
from collections.abc import Callable
from functools import partial
from typing import Annotated, TypeVar

import typer

from sleigh.commands import options
from sleigh.core.calendar import Puzzle
from sleigh.core.errors import Unavailable
from sleigh.morning.page_examples import forget_guesses, store_guesses
from sleigh.morning.scaffold import make_day
from sleigh.site.client import BadStatus
from sleigh.site.gateway import Site
from sleigh.site.tokens import HOW_TO_LOG_IN
from sleigh.ui.progress import count_down
from sleigh.ui.puzzle import say_articles
from sleigh.ui.terminal import count, say, short_path, warn

T = TypeVar("T")
_GRACE_SECONDS = 0.3
_JUST_UNLOCKED_SECONDS = 300
_RETRY_SECONDS = (3, 5, 10, 30)


def new(
    context: typer.Context,
    year: options.Year = None,
    day: options.DayNumber = None,
    wait: Annotated[bool, typer.Option("--wait", help="Count down to the unlock first.")] = False,
) -> None:
    """Make a day, fetch its input, store its examples and show the puzzle.

    Without YEAR and DAY it takes the newest puzzle, or with --wait the next to unlock.
    """
    app = options.app_of(context)
    puzzle = (
        options.named_puzzle(app, year, day) or (app.calendar.upcoming if wait else app.calendar.newest)()
    )
    solution, made = make_day(app, puzzle)
    say(f"Wrote {short_path(solution.path)}" if made else f"Kept {short_path(solution.path)}")
    examples = solution.examples_path
    if made and examples and not examples.exists():
        forget_guesses(app, examples)

    site = app.service(Site)
    if wait and not puzzle.unlocked:
        if not site.token:
            warn(f"Your input will need a token. {HOW_TO_LOG_IN}")
        count_down(puzzle.unlocks_at + _GRACE_SECONDS, f"{puzzle} unlocks in")
        site.look_for_new_token()
    try:
        page = _patiently(puzzle, partial(site.current_page, puzzle))
        say()
        say_articles(page.articles, site.places.url, puzzle)
        if examples and not store_guesses(app, examples, page.html) and not examples.exists():
            say("No example was clear enough to store. Choose one with `aoc examples --pick`.")
        text = _patiently(puzzle, partial(app.input, puzzle))
        say(f"Your input has {count(len(text.splitlines()), 'line')}. Next: `aoc watch`.")
    except Unavailable as reason:
        warn(str(reason))


def _patiently(puzzle: Puzzle, fetch: Callable[[], T]) -> T:
    """A 404 just after the unlock means that our clock is ahead."""
    for pause in _RETRY_SECONDS:
        try:
            return fetch()
        except BadStatus as error:
            if error.status != 404 or time.time() > puzzle.unlocks_at + _JUST_UNLOCKED_SECONDS:
                raise
        count_down(time.time() + pause, "Not open yet, so this clock is ahead. Trying again in")
    return fetch()
