"""Plain scripts and days in other languages, as set in `[tool.sleigh.programs.NAME]`."""

import os
import re
import shlex
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from sleigh import FIRST_YEAR, App, Code, Day, Puzzle, Workspace, hookimpl
from sleigh.files import cache_folder

_ADAPTER = Path(__file__).with_name("program_adapter")
_KEYS = ("files", "build", "run")
_NAMES = {"year": 2021, "day": 1, "file": "", "dir": "", "root": "", "out": "", "python": ""}


@hookimpl
def sleigh_settings() -> list[str]:
    return ["programs"]


@hookimpl
def sleigh_days(app: App, year: int | None) -> Iterator[Day]:
    workspace = app.workspace
    programs: dict[str, Any] = workspace.setting("programs", {}) if workspace else {}
    for name, table in programs.items():
        assert workspace
        files, build, run = _read(workspace, name, table)
        solutions, python, builds = workspace.solutions, workspace.python, str(cache_folder() / "builds")
        for puzzle in _puzzles(app, workspace, files, year):
            path = Path(os.path.normpath(solutions / files.format(**puzzle._asdict())))
            if path.is_file():
                names = {
                    **puzzle._asdict(),
                    "file": str(path),
                    "dir": str(path.parent),
                    "root": str(workspace.root),
                }
                options = {
                    "run": run,
                    "build": build,
                    "names": names,
                    "sources": str(solutions),
                    "builds": builds,
                }
                code = Code(
                    f"{_ADAPTER.name}.program",
                    _ADAPTER,
                    (solutions, workspace.root),
                    options,
                    python,
                    builds_on_load=bool(build),
                )
                yield Day(puzzle, name, path, code, path.with_suffix(".toml"), in_workspace=True)


def _puzzles(app: App, workspace: Workspace, files: str, year: int | None) -> list[Puzzle]:
    """Files with no year in their names are of one year. If nothing says which, the user has to."""
    if "{year" in files:
        return app.calendar.puzzles(year) if year else app.calendar.everything()
    path = f"{workspace.root.name}/{os.path.relpath(workspace.solutions, workspace.root)}/{files}"
    written = re.findall(r"(?<![0-9])20(?:1[5-9]|[2-9][0-9])(?![0-9])", path)
    year = int(written[-1]) if written else workspace.number("year", FIRST_YEAR) or year
    return app.calendar.puzzles(year) if year else []


def _read(workspace: Workspace, name: str, table: object) -> tuple[str, list[str], list[str]]:
    """Return the pattern of the files, and the words of the two commands."""
    if not isinstance(table, dict) or not {"files", "run"} <= table.keys() <= set(_KEYS):
        raise workspace.bad_setting(
            f"programs.{name}", "must have the keys files and run, and may have build"
        )
    words = {"build": list[str]()}
    for key, value in table.items():
        known = {"year": 2021, "day": 1} if key == "files" else _NAMES
        try:
            if not isinstance(value, str) or not value.strip():
                raise ValueError("it must be a string")
            # Split first, so that no file name can become two words.
            words[key] = [value] if key == "files" else shlex.split(value)
            for word in words[key]:
                word.format(**known)
        except (ValueError, LookupError, AttributeError, TypeError) as error:
            names = ", ".join(f"{{{each}}}" for each in known)
            raise workspace.bad_setting(
                f"programs.{name}.{key}", f"is bad ({error}); it may use {names}"
            ) from None
    if "{day" not in table["files"]:
        raise workspace.bad_setting(f"programs.{name}.files", "must use {day}")
    return table["files"], words["build"], words["run"]
