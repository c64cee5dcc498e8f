"""Sleigh for notebooks, the REPL, and a day that is run as a script."""

import os
import sys
import warnings
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from typing import Any

from sleigh import hooks
from sleigh.app import App
from sleigh.core.calendar import Puzzle
from sleigh.core.days import NOTEBOOK, WORKSPACE, Code, Day, Example
from sleigh.core.errors import SiteError, SleighError, Unavailable
from sleigh.core.results import Report
from sleigh.core.state import Hints
from sleigh.core.workspace import find_workspace
from sleigh.gate.receipts import HeldBack, Receipt
from sleigh.runner.checks import Plan
from sleigh.runner.connection import Streams
from sleigh.site.pages import PuzzlePage
from sleigh.terminal import DayView, SubmissionView, complain, say_hints, warn
from sleigh.worker import RUNNING_A_DAY
from sleigh.worker.current_input import current_input
from sleigh.worker.example_folder import ExampleFolder
from sleigh.worker.file_use import file_use

Function = Callable[..., Any]


def open(
    folder: str | os.PathLike[str] = ".",
    *,
    warn: Callable[[str], None] = warnings.warn,
    offline: bool = False,
) -> App:
    """Return the app of the workspace that holds `folder`, or an app without one.

    `warn` is called with warnings, such as for a broken plugin. An app that is `offline` makes no request.
    """
    if not os.path.isdir(folder):
        raise SleighError(f"{folder} is not a folder.")
    return App(Path(folder).resolve(), hooks, warn, offline=offline)


def users_input(year: int, day: int) -> str:
    with file_use.untracked:  # When a day calls Sleigh, the files that Sleigh uses are not the day's.
        app = _open()
        return app.input(app.calendar.puzzle(year, day))


def examples(year: int, day: int) -> list[Example]:
    """Return the examples that are stored in the workspace, else those guessed from the puzzle's page."""
    with file_use.untracked:
        app = _open()
        return _examples(app, app.calendar.puzzle(year, day))


def read(year: int, day: int) -> PuzzlePage:
    """Return the puzzle's page, which displays as its text."""
    with file_use.untracked:
        app = _open()
        return app.site.current_page(app.calendar.puzzle(year, day))


def hint(year: int, day: int, *, part: int | None = None) -> Hints:
    """Show the hints that you have seen for the next unsolved part, and one more."""
    app = _open()
    say_hints(hints := app.hint(app.calendar.puzzle(year, day), part), again="calling this again")
    return hints


def check(
    year: int,
    day: int,
    part1: Function | None = None,
    part2: Function | None = None,
    *,
    parse: Function | None = None,
) -> Report:
    """Run these functions on the examples and then on your input. Show the results, and return them.

    They run in a worker, as a day does, with copies of the variables that they refer to.
    """
    from sleigh.interactive.pickling import PickledFunctions

    if os.environ.get(RUNNING_A_DAY):
        raise SleighError(
            'Code that Sleigh runs cannot call sleigh.check. Put it under `if __name__ == "__main__"`.'
        )
    app = _open()
    puzzle = app.calendar.puzzle(year, day)
    functions = {"parse": parse, "part1": part1, "part2": part2}
    if not (part1 or part2) or not all(map(callable, filter(None, functions.values()))):
        raise SleighError("Give the parts as functions, as in sleigh.check(2021, 1, part1, part2).")
    found: list[Example] = []
    try:
        found = _examples(app, puzzle)
    except (SiteError, Unavailable) as error:
        warn(f"There are no examples: {error}")
    plan = Plan([part for part, function in enumerate((part1, part2), 1) if function], examples=found)
    own_day = _day_with_examples(app, puzzle)
    examples_path = own_day.examples_path if own_day else None
    pickled = PickledFunctions({name: function for name, function in functions.items() if function})
    notebook_day = Day(puzzle, NOTEBOOK, Path(), pickled.code, examples_path, is_named=True)
    with app.runner(Streams()) as runner:
        report = app.run(notebook_day, plan, DayView(app), runner)
    report.redefined = pickled.redefined
    return report


def submit(
    year: int, day: int, answer: object, *, part: int | None = None, force: bool = False, wait: bool = False
) -> Receipt:
    """Send an answer for the next unsolved part, with the checks of `aoc submit`. Show the verdict."""
    view = SubmissionView(_open())
    try:
        return view.submit(Puzzle(year, day), answer, part=part, force=force, wait=wait and view.sit_out)
    except HeldBack as held:
        raise held.for_python() from None


def main() -> Report:
    """Check the day that is running as a script, in this process. Exit as `aoc run` would if it fails."""
    from sleigh.interactive.in_process import InProcessRunner

    caller = Path(sys._getframe(1).f_code.co_filename).absolute()  # Under a profiler, `__main__` is the tool.
    is_main = sys._getframe(1).f_globals.get("__name__") == "__main__" and os.path.isfile(caller)
    if not (script := caller if is_main and _script() else _script()):
        raise SleighError("sleigh.main() is for a day's file. In a notebook or the REPL, use sleigh.check().")
    try:
        app = open(script.parent, warn=warn)
        day = app.choose(script).day()
        with InProcessRunner(app) as runner:
            report = app.run(day, Plan(), DayView(app), runner)
    except SleighError as error:
        complain(error)
        sys.exit(error.exit_code)
    if report.exit_code:
        sys.exit(int(report.exit_code))
    return report


def _script() -> Path | None:
    name = getattr(sys.modules["__main__"], "__file__", "")
    return Path(name).absolute() if os.path.isfile(name) else None


def _open() -> App:
    """Open the workspace of the working folder, else the script's. A new app sees the latest login."""
    if current_input.folder and os.environ.get(RUNNING_A_DAY):
        return open(current_input.folder, warn=warn)
    if example_folder := ExampleFolder.current():  # This is a day's child process.
        return open(example_folder.users_folder, warn=warn)
    script = _script()
    is_elsewhere = script is not None and not find_workspace(Path.cwd())
    return open(script.parent if script and is_elsewhere else ".", warn=warn)


def _day_with_examples(app: App, puzzle: Puzzle) -> Day | None:
    """Return the user's day, or a placeholder: a notebook's user may store examples but no day."""
    if (day := app.own_day(puzzle)) or not app.workspace:
        return day
    file = app.workspace.solutions / f"y{puzzle.year}/day{puzzle.day:02}.toml"
    return Day(puzzle, WORKSPACE, file, Code(""), file, in_workspace=True)


def _examples(app: App, puzzle: Puzzle) -> list[Example]:
    if (day := _day_with_examples(app, puzzle)) and (stored := app.examples(day)):
        return stored
    guessed = app.page_examples(app.site.current_page(puzzle).html, puzzle)
    return [replace(example, name=f"example {number}") for number, example in enumerate(guessed, 1)]
