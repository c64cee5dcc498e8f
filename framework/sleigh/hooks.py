"""The hooks. Sleigh's own features use these and no others.

An implementation is marked with `@sleigh.hookimpl` and names only the arguments that it needs. One that
raises `SleighError` stops the current work with that message. After any other exception the plugin is
reported as broken and the others go on. Hooks are called on the thread that imported the plugin.
"""

from collections.abc import Iterable, Mapping
from pathlib import Path

import pluggy

from sleigh.app import App
from sleigh.core.calendar import Puzzle
from sleigh.core.days import Day, Example
from sleigh.core.plugins import Command
from sleigh.core.results import Result, Submission
from sleigh.site.accounts import Token

hookimpl = pluggy.HookimplMarker("sleigh")
"""This decorator marks a function as the implementation of [the hook of its name](plugins.md#hooks)."""
_hookspec = pluggy.HookspecMarker("sleigh")


@_hookspec
def sleigh_days(app: App, year: int | None) -> Iterable[Day] | None:
    """Supply days, without importing them. `year` is None when every year is wanted."""


@_hookspec
def sleigh_examples(app: App, day: Day) -> Iterable[Example] | None:
    """Supply examples, just before a day runs. The examples of all plugins are used."""


@_hookspec(firstresult=True)
def sleigh_page_examples(app: App, html: str, puzzle: Puzzle | None) -> Iterable[Example] | None:
    """Find the examples on a puzzle's page. The first result wins, even if empty; Sleigh's guess is last.

    `puzzle` is None if the examples are to be guessed from the page alone.
    """


@_hookspec(firstresult=True)
def sleigh_input(app: App, puzzle: Puzzle) -> bytes | str | None:
    """Supply the user's own input, once the examples have run. The first result wins; the site is last."""


@_hookspec
def sleigh_answers(app: App, puzzle: Puzzle) -> Mapping[int, str] | None:
    """Supply the accepted answers to the user's own input, by part, without any request."""


@_hookspec(firstresult=True)
def sleigh_hints(app: App, puzzle: Puzzle, part: int) -> Iterable[str] | None:
    """Supply a part's hints, the gentlest first. The first result wins; the days' files are last."""


@_hookspec
def sleigh_result(app: App, result: Result) -> str | None:
    """Receive each result. A returned string is shown beside the answer; an `Objection` also fails it."""


@_hookspec
def sleigh_veto(app: App, submission: Submission) -> str | None:
    """Check an answer that is about to be sent. To hold the answer back, return the reason."""


@_hookspec(firstresult=True)
def sleigh_day_in_file(app: App, file: Path, beside: Day, text: str | None) -> Day | None:
    """Make a day of any file, for the same puzzle as the user's day `beside`. The first result wins.

    `text` is the input that the day is to run on, or None for the user's own.
    """


@_hookspec(firstresult=True)
def sleigh_new_project(folder: Path, language: str) -> Iterable[Path] | None:
    """Add a language's usual project to a workspace, for `aoc init --lang`. Return the files that changed."""


@_hookspec(firstresult=True)
def sleigh_new_day(app: App, puzzle: Puzzle, language: str | None) -> tuple[Path, str] | None:
    """Return the file that `aoc new` is to make, and its template. Without one, it makes a Python day.

    `language` is None unless the user has asked for one.
    """


@_hookspec(firstresult=True)
def sleigh_token(app: App) -> Token | str | None:
    """Supply the session token, if neither AOC_SESSION nor `aoc login` has. The first result wins."""


@_hookspec
def sleigh_stand_ins() -> Path | None:
    """Supply the folder of a package that days and programs import instead of any other of that name."""


@_hookspec
def sleigh_settings() -> Iterable[str] | None:
    """Name the keys of `[tool.sleigh]` that the plugin reads, so that they are not reported as unknown."""


@_hookspec
def sleigh_commands() -> Iterable[Command] | None:
    """Add commands. This is called on every start, so keep it light."""
