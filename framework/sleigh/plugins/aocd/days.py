"""Solutions written for aocd's runner. Each offers every puzzle, so it runs only when named."""

import sys
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from sleigh import App, Code, Day, hookimpl

_ADAPTER = Path(__file__).with_name("aocd_adapter")
_GROUP = "adventofcode.user"


@hookimpl
def sleigh_days(app: App, year: int | None) -> Iterator[Day]:
    solutions = app.workspace.solutions if app.workspace else None
    for name, (module, function, python) in app.service(_functions).items():
        for puzzle in app.calendar.puzzles(year) if year else app.calendar.everything():
            if puzzle.unlocked:
                options = {"module": module, "function": function, **puzzle._asdict()}
                examples = solutions / f"y{puzzle.year}/day{puzzle.day:02}.toml" if solutions else None
                code = Code(_ADAPTER.name, _ADAPTER, options=options, python=python)
                yield Day(puzzle, name, Path(module), code, examples, only_by_name=True)


def _functions(app: App) -> dict[str, tuple[str, str, str | None]]:
    """Return each one's module, name and interpreter. One may lie in the workspace's own environment."""
    functions: dict[str, tuple[str, str, str | None]] = {}
    if app.workspace and (python := app.workspace.python):
        environment = Path(python).parent.parent
        folders = [*environment.glob("lib/*/site-packages"), environment / "Lib/site-packages"]
        for entry in app.plugins.entry_points(_GROUP, list(map(str, folders))):
            functions[entry.name] = entry.module, entry.attribute, python
    if beside_us := app.plugins.entry_points(_GROUP):
        _warn_if_displaced(app)
    return functions | {entry.name: (entry.module, entry.attribute, None) for entry in beside_us}


def _warn_if_displaced(app: App) -> None:
    with suppress(OSError):
        if b"aocd.runner" in Path(sys.executable).with_name("aoc").read_bytes():
            app.warn(
                "`aoc` now starts aocd's runner, which submits by itself. Reinstall Sleigh to get it back."
            )
