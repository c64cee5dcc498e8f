"""Sleigh for notebooks, the REPL, and a day that is run as a script."""

import os
import sys
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from typing import Any

from sleigh import opening
from sleigh.app import App
from sleigh.core.calendar import Puzzle
from sleigh.core.days import WORKSPACE, Code, Day, Example
from sleigh.core.errors import SiteError, SleighError, Unavailable
from sleigh.core.results import Report
from sleigh.core.workspace import find_workspace
from sleigh.gate.holds import HeldBack
from sleigh.gate.receipts import Receipt
from sleigh.runner.checks import Plan
from sleigh.site.pages import PuzzlePage
from sleigh.terminal import DayView, SubmissionView, complain, warn

Function = Callable[..., Any]


def input(year: int, day: int) -> str:
    """Return your input, without its final newline. It is fetched once, and then comes from the cache."""
    app = _open()
    return app.input(app.calendar.puzzle(year, day))


def examples(year: int, day: int) -> list[Example]:
    """Return the examples that are stored in the workspace, else those guessed from the puzzle's page."""
    app = _open()
    return _examples(app, app.calendar.puzzle(year, day))


def read(year: int, day: int) -> PuzzlePage:
    """Return the puzzle's page, which displays as its text."""
    app = _open()
    return app.site.current_page(app.calendar.puzzle(year, day))


def check(
    year: int,
    day: int,
    part1: Function | None = None,
    part2: Function | None = None,
    *,
    parse: Function | None = None,
) -> Report:
    """Run these functions on the examples and then on your input. Show the results, and return them.

    Each part starts with empty caches and its own copy of the lists, sets and dicts that it refers to.
    """
    from sleigh.interactive.in_process import InProcessRunner

    app = _open()
    puzzle = app.calendar.puzzle(year, day)
    functions = {"parse": parse, "part1": part1, "part2": part2}
    if not (part1 or part2) or not all(map(callable, filter(None, functions.values()))):
        raise SleighError("Give the parts as functions, as in sleigh.check(2021, 1, part1, part2).")
    known: list[Example] = []
    try:
        known = _examples(app, puzzle)
    except (SiteError, Unavailable) as error:
        warn(f"There are no examples: {error}")
    plan = Plan([part for part, function in enumerate((part1, part2), 1) if function], examples=known)
    runner = InProcessRunner(app, functions)
    return app.run(Day(puzzle, "your functions", Path(), Code("")), plan, DayView(app), runner)


def submit(
    year: int, day: int, answer: object, *, part: int | None = None, force: bool = False, wait: bool = False
) -> Receipt:
    """Send an answer for the next unsolved part, with the checks of `aoc submit`. Show the verdict."""
    app = _open()
    view = SubmissionView(app)
    try:
        receipt = app.submit(
            Puzzle(year, day), answer, part=part, force=force, wait=wait and view.sit_out, listener=view
        )
        view.say_receipt(receipt)
    except HeldBack as held:
        raise held.for_python() from None
    finally:
        view.say_stored()
    return receipt


def main() -> Report:
    """Check the day that is running as a script, in this process. Exit as `aoc run` would if it fails."""
    from sleigh.interactive.in_process import InProcessRunner

    if not (script := _script()):
        raise SleighError("sleigh.main() is for a day's file. In a notebook or the REPL, use sleigh.check().")
    try:
        app = opening.open(script.parent, warn=warn)
        runner = InProcessRunner(app)
        report = app.run(app.choose(script).day(), Plan(), DayView(app), runner)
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
    """Take the workspace of the working folder, else that of the script. Each call sees the latest login."""
    script = _script()
    is_elsewhere = script is not None and not find_workspace(Path.cwd())
    return opening.open(script.parent if script and is_elsewhere else ".", warn=warn)


def _examples(app: App, puzzle: Puzzle) -> list[Example]:
    day = app.own_day(puzzle)
    if not day and app.workspace:  # Someone who works in a notebook may keep examples, and yet no day.
        file = app.workspace.solutions / f"y{puzzle.year}/day{puzzle.day:02}.toml"
        day = Day(puzzle, WORKSPACE, file, Code(""), file, in_workspace=True)
    if day and (stored := app.examples(day)):
        return stored
    guessed = app.page_examples(app.site.current_page(puzzle).html, puzzle)
    return [replace(example, name=f"example {number}") for number, example in enumerate(guessed, 1)]
