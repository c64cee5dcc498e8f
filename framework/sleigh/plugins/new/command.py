"""`aoc new`. Nothing that exists is overwritten."""

import time
from collections.abc import Callable
from functools import partial
from typing import Annotated, TypeVar

import typer

from sleigh import App, Day, Puzzle, SiteError, SleighError, Unavailable, options
from sleigh.files import create
from sleigh.plugins.new.templates import new_file
from sleigh.terminal import clock_time, count, count_down, say, say_added, say_puzzle, short_path, warn

T = TypeVar("T")
_GRACE_SECONDS = 0.3
_JUST_UNLOCKED_SECONDS = 300
_LATE_SECONDS = 3600
_DAY_SECONDS = 24 * 3600
_RETRY_SECONDS = (3, 5, 10, 30)


def new(
    context: typer.Context,
    year: options.Year = None,
    day: options.OneDay = None,
    wait: Annotated[bool, typer.Option("--wait", help="Count down to the unlock first.")] = False,
    language: Annotated[
        str | None, typer.Option("--lang", metavar="NAME", help="Write the day in this language.")
    ] = None,
) -> None:
    """Make a day, fetch its input, store its examples and show the puzzle.

    Without YEAR and DAY it takes the newest puzzle, or with --wait the next to unlock.
    """
    app = options.app_of(context, year)
    selection = app.choose(year, day)
    if selection.puzzles:
        puzzle = selection.puzzle()
    else:
        puzzle = _puzzle_to_wait_for(app) if wait else app.calendar.newest()
    if wait and (seconds := puzzle.unlocks_at - time.time()) > _DAY_SECONDS:
        say(f"{puzzle} unlocks in {clock_time(seconds)}, so nothing was written.")
        say("Past puzzles are open all year. To start one: `aoc new {} {}`".format(*_past_puzzle(app)))
        return
    solution, made = _make_day(app, puzzle, language)
    say(f"Wrote {short_path(solution.path)}" if made else f"Kept {short_path(solution.path)}")
    app.note_opened(puzzle)
    examples = solution.examples_path
    is_fresh_start = made and examples is not None and not examples.exists()

    site = app.site
    if wait and not puzzle.unlocked:
        if not site.token:
            warn("Your input will need a token. Run `aoc login` meanwhile.")
        count_down(puzzle.unlocks_at + _GRACE_SECONDS, f"{puzzle} unlocks in")
        site.look_for_new_token()
    try:
        page = _with_retries(puzzle, partial(site.current_page, puzzle))
        say()
        say_puzzle(page)
        try:
            text = _with_retries(puzzle, partial(app.input, puzzle))
        finally:  # The input helps to recognise the examples, but they are stored even without it.
            if examples:
                say_added(solution, app.store_page_examples(solution, page, afresh=is_fresh_start))
            if examples and not examples.exists():
                option = "--more" if app.reference_day(puzzle) else "--pick"
                say(f"No example was clear enough to store. Get one with `aoc examples {option}`.")
        where = f", in {short_path(site.path(*puzzle, 'input.txt'))}" if site.cached_input(puzzle) else ""
        say(f"Your input has {count(len(text.splitlines()), 'line')}{where}")
        choice = "" if app.own_day(puzzle) == solution else f" --plugin {solution.author}"
        say(f"Next: `aoc watch{choice}`.")
    except Unavailable as reason:
        warn(str(reason))


def _puzzle_to_wait_for(app: App) -> Puzzle:
    """Someone who comes a little late wants the puzzle that has just unlocked, not tomorrow's."""
    newest = app.calendar.newest()
    age, is_begun = time.time() - newest.unlocks_at, app.own_day(newest) is not None
    if age < (_JUST_UNLOCKED_SECONDS if is_begun else _LATE_SECONDS):
        return newest
    if age < _DAY_SECONDS and not is_begun:
        warn(f"{newest} is open already, and `aoc new` takes that one.")
    return app.calendar.upcoming()


def _past_puzzle(app: App) -> Puzzle:
    """Return the first puzzle that the user has not begun, in the latest year for which a plugin has days."""
    days = app.days()
    begun = {day.puzzle for day in days if day.in_workspace}
    fresh = (day.puzzle for day in days if day.puzzle not in begun)
    return min(fresh, key=lambda puzzle: (-puzzle.year, puzzle.day), default=app.calendar.newest())


def _with_retries(puzzle: Puzzle, fetch: Callable[[], T]) -> T:
    """Retry a 404 just after the unlock, which means that this machine's clock is ahead."""
    for pause in _RETRY_SECONDS:
        try:
            return fetch()
        except SiteError as error:
            if error.status != 404 or time.time() > puzzle.unlocks_at + _JUST_UNLOCKED_SECONDS:
                raise
        count_down(time.time() + pause, "Not open yet, so this clock is ahead. Trying again in")
    return fetch()


def _make_day(app: App, puzzle: Puzzle, language: str | None) -> tuple[Day, bool]:
    """Return the workspace's day for this puzzle, and whether it had to be made."""
    if not app.workspace:
        raise SleighError("This is not a workspace. Make one with `aoc init`.")
    if not language and (day := app.own_day(puzzle)):
        return day, False
    file, text = new_file(app, app.workspace, puzzle, language or app.workspace.setting("language", ""))
    made = create(file, text.encode())
    for day in app.days(puzzle.year, with_obstacles=True):
        if day.puzzle == puzzle and day.path == file:
            return day, made
    raise SleighError(f"No plugin takes {short_path(file)} for a day. Is one of them disabled?")
