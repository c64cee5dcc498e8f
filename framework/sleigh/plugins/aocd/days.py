"""Solutions written for aocd's runner. Each offers every puzzle, so it runs only when named."""

import sys
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from sleigh import App, Code, Day, hookimpl
from sleigh.files import EntryPoint, entry_points

_ADAPTER = Path(__file__).with_name("aocd_adapter")
_GROUP = "adventofcode.user"


@hookimpl
def sleigh_days(app: App, year: int | None) -> Iterator[Day]:
    solutions = app.workspace.solutions if app.workspace else None
    for entry, python in app.service(_functions).values():
        for puzzle in app.calendar.puzzles(year) if year else app.calendar.everything():
            if puzzle.unlocked:
                options = {"module": entry.module, "function": entry.attribute, **puzzle._asdict()}
                examples = solutions / f"y{puzzle.year}/day{puzzle.day:02}.toml" if solutions else None
                code = Code(_ADAPTER.name, _ADAPTER, options=options, python=python)
                yield Day(puzzle, entry.name, Path(entry.module), code, examples, only_by_name=True)


def _functions(app: App) -> dict[str, tuple[EntryPoint, str | None]]:
    """Return each function with its interpreter. One may lie in the workspace's own environment."""
    functions: dict[str, tuple[EntryPoint, str | None]] = {}
    if app.workspace and (python := app.workspace.python):
        environment = Path(python).parent.parent
        folders = [*environment.glob("lib/*/site-packages"), environment / "Lib/site-packages"]
        functions = {entry.name: (entry, python) for entry in entry_points(map(str, folders), _GROUP)}
    if beside_us := app.plugins.entry_points(_GROUP):
        _warn_if_displaced(app)
    functions |= {entry.name: (entry, None) for entry in beside_us}
    return {name: found for name, found in functions.items() if name not in app.plugins.disabled}


def _warn_if_displaced(app: App) -> None:
    with suppress(OSError):
        if b"aocd.runner" in Path(sys.executable).with_name("aoc").read_bytes():
            app.warn(
                "`aoc` now starts aocd's runner, which submits by itself. Reinstall Sleigh to get it back."
            )
