"""The hooks. Sleigh's own features use these and no others.

An implementation is marked with `@sleigh.hookimpl` and names only the arguments that it needs. One that
raises `SleighError` stops the work at hand with that message; on any other exception the plugin is
reported as broken and the rest go on. Hooks are called on the thread that imported the plugin.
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
_hookspec = pluggy.HookspecMarker("sleigh")


@_hookspec
def sleigh_days(app: App, year: int | None) -> Iterable[Day] | None:
    """Supply days, without importing them. `year` is None when every year is wanted."""


@_hookspec
def sleigh_examples(app: App, day: Day) -> Iterable[Example] | None:
    """Supply examples, just before a day runs. Those of all plugins are used."""


@_hookspec(firstresult=True)
def sleigh_page_examples(app: App, html: str, puzzle: Puzzle | None) -> Iterable[Example] | None:
    """Find the examples on a puzzle's page. The first answer wins, even if empty; Sleigh's guess is last.

    `puzzle` is None where the examples are wanted from the page alone.
    """


@_hookspec(firstresult=True)
def sleigh_input(app: App, puzzle: Puzzle) -> bytes | str | None:
    """Supply the user's own input, once the examples have run. The first answer wins; the site is last."""


@_hookspec
def sleigh_answers(app: App, puzzle: Puzzle) -> Mapping[int, str] | None:
    """Supply the accepted answers to the user's own input, by part, without any request."""


@_hookspec(firstresult=True)
def sleigh_hints(app: App, puzzle: Puzzle, part: int) -> Iterable[str] | None:
    """Supply a part's hints, the gentlest first. The first answer wins; the days' files are last."""


@_hookspec
def sleigh_result(app: App, result: Result) -> str | None:
    """Hear of each result. A string is shown beside the answer; an `Objection` marks it wrong."""


@_hookspec
def sleigh_veto(app: App, submission: Submission) -> str | None:
    """Hear of an answer that is about to be sent. A string holds it back, and says why."""


@_hookspec(firstresult=True)
def sleigh_day_in_file(app: App, file: Path, beside: Day) -> Day | None:
    """Make a day of a file from anywhere, for the puzzle of the user's day `beside`.

    The first answer wins.
    """


@_hookspec(firstresult=True)
def sleigh_new_project(folder: Path, language: str) -> Iterable[Path] | None:
    """Add a language's usual project to a workspace, for `aoc init --lang`. Return the files that changed."""


@_hookspec(firstresult=True)
def sleigh_new_day(app: App, puzzle: Puzzle, language: str | None) -> tuple[Path, str] | None:
    """Return the file that `aoc new` is to make, and its template. None leaves it to make a Python day.

    `language` is what the user has asked for, if anything.
    """


@_hookspec(firstresult=True)
def sleigh_token(app: App) -> Token | str | None:
    """Supply the session token, where neither AOC_SESSION nor `aoc login` has. The first answer wins."""


@_hookspec
def sleigh_stand_ins() -> Path | None:
    """Supply the folder of a package that days and programs import in place of any other of its name."""


@_hookspec
def sleigh_settings() -> Iterable[str] | None:
    """Name the keys of `[tool.sleigh]` that the plugin reads, so that no warning is given of them."""


@_hookspec
def sleigh_commands() -> Iterable[Command] | None:
    """Add commands. This is called on every start, so keep it light."""
