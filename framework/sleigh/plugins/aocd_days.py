"""Solutions written for aocd's runner. Each offers every puzzle, so it runs only when named."""

from collections.abc import Iterator
from importlib.util import find_spec
from pathlib import Path

from sleigh.core.app import App
from sleigh.core.days import Code, Day
from sleigh.core.hooks import hookimpl


@hookimpl
def sleigh_days(app: App, year: int | None) -> Iterator[Day]:
    for entry in app.plugins.entry_points("adventofcode.user"):
        solutions = app.workspace.solutions if app.workspace else None
        spec = find_spec(entry.module.partition(".")[0])
        path = Path(spec.origin if spec and spec.origin else entry.value)
        for puzzle in app.calendar.puzzles(year) if year else app.calendar.everything():
            if puzzle.unlocked:
                options = {"module": entry.module, "function": entry.attr or "", **puzzle._asdict()}
                examples = solutions / f"y{puzzle.year}/day{puzzle.day:02}.toml" if solutions else None
                code = Code("sleigh.adapters.aocd", options=options)
                yield Day(puzzle, entry.name, path, code, examples, only_by_name=True)
