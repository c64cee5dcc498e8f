"""`aoc new`, and the template of a Python day. Nothing that exists is overwritten."""

import re
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Annotated, TypeVar

import typer

from sleigh import App, Day, Puzzle, SiteError, SleighError, Unavailable, Workspace, options
from sleigh.files import clean, config_folder, create, read_text
from sleigh.terminal import clock_time, count, count_down, say, say_added, say_puzzle, short_path, warn

T = TypeVar("T")
_GRACE_SECONDS = 0.3
_JUST_UNLOCKED_SECONDS = 300
_LATE_SECONDS = 3600
_DAY_SECONDS = 24 * 3600
_RETRY_SECONDS = (3, 5, 10, 30)

_TEMPLATE = '''\
"""$url"""


def parse(text):
    return text.splitlines()


def part1(lines):
    return None


def part2(lines):
    return None


if __name__ == "__main__":
    import sleigh

    sleigh.main()
'''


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
        say("Next: `aoc watch`.")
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
    language = language or app.workspace.setting("language", "") or None
    other = None
    if language != "python":
        other = app.plugins.call("sleigh_new_day", app=app, puzzle=puzzle, language=language)
    file, template = other or (_python_file(app, app.workspace, puzzle), _template(app.workspace))
    made = create(file, _fill_in(template, puzzle).encode())
    for day in app.days(puzzle.year, with_obstacles=True):
        if day.puzzle == puzzle and day.path == file:
            return day, made
    raise SleighError(f"No plugin takes {short_path(file)} for a day. Is one of them disabled?")


def _python_file(app: App, workspace: Workspace, puzzle: Puzzle) -> Path:
    if (day := app.own_day(puzzle)) and day.is_module:
        return day.path
    folder = workspace.solutions / str(puzzle.year)
    return (folder if folder.is_dir() else workspace.solutions / f"y{puzzle.year}") / f"day{puzzle.day:02}.py"


def _template(workspace: Workspace) -> str:
    if chosen := workspace.setting("template", ""):
        return read_text(workspace.root / chosen)
    usual = (folder / "template.py" for folder in (workspace.solutions, workspace.root, config_folder()))
    return next((read_text(path) for path in usual if path.is_file()), _TEMPLATE)


def _fill_in(template: str, puzzle: Puzzle) -> str:
    year, day = map(str, puzzle)
    values = {"year": year, "day": day, "url": f"https://adventofcode.com/{year}/day/{day}"}
    return re.sub(r"\$(year|day|url)\b", lambda found: values[found[1]], clean(template)) + "\n"
