"""Support for aocd's token, its cache, and the solutions written for its runner.

aocd's cache is never written to, and only the files of the logged-in account are read.
"""

import json
import os
import sys
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from sleigh import App, Code, Day, Puzzle, Result, SleighError, Status, Token, hookimpl
from sleigh.files import clean, read_text

_ADAPTER = Path(__file__).with_name("aocd_adapter")
_GROUP = "adventofcode.user"


@hookimpl
def sleigh_stand_ins() -> Path:
    """The real aocd would fetch an input of its own choosing, and might submit."""
    return Path(__file__).with_name("stand_in") / "aocd"


@hookimpl(trylast=True)
def sleigh_token() -> Token | None:
    file = _folder("AOCD_CONFIG_DIR", "AOCD_DIR") / "token"
    words = read_text(file).split() if os.path.isfile(file) else []
    return Token.from_paste(words[0], str(file)) if words else None  # aocd allows a remark after the token.


@hookimpl
def sleigh_input(app: App, puzzle: Puzzle) -> str | None:
    """People edit aocd's copy to try an example, so a copy that holds an example is ignored."""
    text = _read(app, puzzle, "_input.txt", is_input=True)
    if text is None:
        return None
    day = app.own_day(puzzle)
    if day and any(example.input.strip() == clean(text).strip() for example in app.examples(day)):
        return None
    app.service(_borrowed_inputs).add(puzzle)
    return text


@hookimpl
def sleigh_result(app: App, result: Result) -> str | None:
    puzzle = result.day.puzzle
    is_unconfirmed = result.input == "puzzle" and result.status is not Status.PASS
    if is_unconfirmed and puzzle in app.service(_borrowed_inputs) and not app.site.cached_input(puzzle):
        return "on aocd's copy of the input"
    return None


@hookimpl(trylast=True)
def sleigh_answers(app: App, puzzle: Puzzle) -> dict[int, str]:
    letters = "a" if app.calendar.is_last(puzzle) else "ab"
    stored = {part: _read(app, puzzle, f"{letter}_answer.txt") for part, letter in enumerate(letters, 1)}
    return {part: answer.strip() for part, answer in stored.items() if answer}


@hookimpl
def sleigh_days(app: App, year: int | None) -> Iterator[Day]:
    solutions = app.workspace.solutions if app.workspace else None
    for name, (module, function, python) in app.service(_solvers).items():
        for puzzle in app.calendar.puzzles(year) if year else app.calendar.everything():
            if puzzle.unlocked:
                options = {"module": module, "function": function, **puzzle._asdict()}
                examples = solutions / f"y{puzzle.year}/day{puzzle.day:02}.toml" if solutions else None
                code = Code(_ADAPTER.name, _ADAPTER, options=options, python=python)
                yield Day(puzzle, name, Path(module), code, examples, only_by_name=True)


def _solvers(app: App) -> dict[str, tuple[str, str, str | None]]:
    """Return each entry point's module, function and interpreter, from the workspace's environment too."""
    solvers: dict[str, tuple[str, str, str | None]] = {}
    if app.workspace and (python := app.workspace.python):
        environment = Path(python).parent.parent
        folders = [*environment.glob("lib/*/site-packages"), environment / "Lib/site-packages"]
        for entry in app.plugins.entry_points(_GROUP, list(map(str, folders))):
            solvers[entry.name] = entry.module, entry.attr, python
    if own_entries := app.plugins.entry_points(_GROUP):
        _warn_if_displaced(app)
    return solvers | {entry.name: (entry.module, entry.attr, None) for entry in own_entries}


def _warn_if_displaced(app: App) -> None:
    with suppress(OSError):
        if b"aocd.runner" in Path(sys.executable).with_name("aoc").read_bytes():
            app.warn(
                "`aoc` now starts aocd's runner, which submits by itself. Reinstall Sleigh to get it back."
            )


def _borrowed_inputs(app: App) -> set[Puzzle]:
    return set()


def _read(app: App, puzzle: Puzzle, ending: str, *, is_input: bool = False) -> str | None:
    files = sorted(_folder("AOCD_DIR").glob(f"*/{puzzle.year}_{puzzle.day:02}{ending}"))
    if not files:
        return None
    site = app.site
    # Sleigh's own copy comes first, since it cannot have been edited unnoticed.
    if is_input and site.cached_input(puzzle):
        return None
    owner = site.token and _token_owners(_folder("AOCD_CONFIG_DIR", "AOCD_DIR")).get(site.token.secret)
    if is_input and not owner and not app.offline:
        site.identify()
    for file in files:
        # aocd names a folder `provider.name.id`.
        if file.parent.name == owner or f"user-{file.parent.name.rpartition('.')[2]}" == site.account:
            with suppress(SleighError):
                if (text := read_text(file)).strip():
                    return text
    return None


def _folder(*variables: str) -> Path:
    """Return aocd's folder, as named by the first of these environment variables that is set."""
    return Path(next(filter(None, map(os.environ.get, variables)), "~/.config/aocd")).expanduser()


def _token_owners(config: Path) -> dict[str, object]:
    with suppress(SleighError, ValueError, TypeError):
        return dict(json.loads(read_text(config / "token2id.json")))
    return {}
