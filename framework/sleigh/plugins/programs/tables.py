"""Programs as set in `[tool.sleigh.programs.NAME]`."""

import os
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from sleigh import FIRST_YEAR, App, Code, Day, Puzzle, Workspace
from sleigh.files import cache_folder
from sleigh.plugins.programs.keys import flag_of, places_of, words_of

ADAPTER = Path(__file__).with_name("program_adapter")
_OPTIONAL_KEYS = ("build", "part1", "part2", "final_newline")


def days_of_tables(app: App, workspace: Workspace, year: int | None) -> Iterator[Day]:
    tables: dict[str, Any] = workspace.setting("programs", {})
    solutions, python = workspace.solutions, workspace.python
    for name, table in tables.items():
        try:
            shared = _options_of(table) | {
                "sources": str(solutions),
                "builds": str(cache_folder() / "builds"),
            }
        except ValueError as error:
            raise workspace.bad_setting(f"programs.{name}:", str(error)) from None
        for puzzle in _puzzles(app, workspace, table["files"], year):
            path = Path(os.path.normpath(solutions / table["files"].format(**puzzle._asdict())))
            if path.is_file():
                paths = {"file": str(path), "dir": str(path.parent), "root": str(workspace.root)}
                options = shared | {"names": puzzle._asdict() | paths}
                folders = solutions, workspace.root
                code = Code(f"{ADAPTER.name}.program", ADAPTER, folders, options, python, "build" in table)
                yield Day(puzzle, name, path, code, path.with_suffix(".toml"), in_workspace=True)


def _options_of(table: object) -> dict[str, object]:
    if not isinstance(table, dict) or not {"files", "run"} <= table.keys() <= {
        "files",
        "run",
        *_OPTIONAL_KEYS,
    }:
        raise ValueError(f"it must have the keys files and run, and may have {', '.join(_OPTIONAL_KEYS)}")
    try:
        table["files"].format(year=2021, day=1)
        table["files"].index("{day")
    except (ValueError, LookupError, AttributeError, TypeError):
        raise ValueError("files must be a string that uses {day}, and may use {year}") from None
    return {
        "run": words_of(table, "run"),
        "build": words_of(table, "build"),
        "places": {part: place._asdict() for part, place in places_of(table).items()},
        "final_newline": flag_of(table, "final_newline"),
    }


def _puzzles(app: App, workspace: Workspace, files: str, year: int | None) -> list[Puzzle]:
    """Files with no year in their names are of one year. If nothing says which, the user has to."""
    if "{year" in files:
        return app.calendar.puzzles(year) if year else app.calendar.everything()
    path = f"{workspace.root.name}/{os.path.relpath(workspace.solutions, workspace.root)}/{files}"
    written = re.findall(r"(?<![0-9])20(?:1[5-9]|[2-9][0-9])(?![0-9])", path)
    year = int(written[-1]) if written else workspace.number("year", FIRST_YEAR) or year
    return app.calendar.puzzles(year) if year else []
