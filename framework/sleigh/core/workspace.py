"""The workspace, its settings, and the interpreter that runs its days."""

import os
import sys
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Self, TypeVar

from sleigh import system
from sleigh.core.calendar import FIRST_YEAR
from sleigh.core.errors import SleighError
from sleigh.core.storage import parse_toml, read_text

# Plugins add their own keys with the `sleigh_settings` hook.
CORE_SETTINGS = ("solutions", "python", "disable", "days", "year", "memory", "local_cache", "ask_reference")

T = TypeVar("T")
_TOML_NAMES: dict[type, str] = {str: "a string", dict: "a table", list: "an array", bool: "true or false"}


@dataclass(frozen=True)
class Workspace:
    """The nearest folder upward whose `pyproject.toml` has a `[tool.sleigh]` table, which is `settings`."""

    root: Path
    settings: dict[str, Any]

    @classmethod
    def at(cls, folder: Path) -> "Workspace | None":
        """Return the workspace whose root is exactly this folder, or None."""
        file = folder / "pyproject.toml"
        # Another project's file is not parsed, since it may be broken.
        if not file.is_file() or "sleigh" not in (text := read_text(file)):
            return None
        tools = parse_toml(text, file).get("tool")
        if not isinstance(tools, dict) or "sleigh" not in tools:
            return None
        if not isinstance(tools["sleigh"], dict):
            raise SleighError(f"{file}: tool.sleigh must be a table.")
        return cls(folder, tools["sleigh"])

    @property
    def solutions(self) -> Path:
        """The folder that holds the days."""
        return (self.root / self.setting("solutions", "solutions")).resolve()

    @property
    def year(self) -> int | None:
        """The setting `year`, or None."""
        return self.number("year", FIRST_YEAR)

    @property
    def python(self) -> str | None:
        """The interpreter that runs the workspace's days, or None for Sleigh's own."""
        if chosen := self.setting("python", ""):
            return find_interpreter(chosen, self.root, "the setting `python` names it")
        for folder, reason in _environments(self.root):
            if python := _python_in(folder):
                return Interpreter(python, reason)
        return None

    def setting(self, key: str, default: T) -> T:
        """Return a key of `[tool.sleigh]`, after checking that it has the same type as `default`."""
        value = self.settings.get(key, default)
        if not isinstance(value, type(default)):
            raise self.bad_setting(key, f"must be {_TOML_NAMES.get(type(default), type(default).__name__)}")
        return value

    def number(self, key: str, minimum: int) -> int | None:
        value = self.settings.get(key)
        if value is not None and (type(value) is not int or value < minimum):
            raise self.bad_setting(key, f"must be a whole number, {minimum} or more")
        return value

    def bad_setting(self, key: str, problem: str) -> SleighError:
        """Return the error to raise for a bad value. `problem` is a phrase such as `must be a string`."""
        return SleighError(f"{self.root / 'pyproject.toml'}: tool.sleigh.{key} {problem}.")

    def event_lengths(self) -> dict[int, int]:
        lengths: dict[str, object] = self.setting("days", {})
        valid = {
            int(year): days
            for year, days in lengths.items()
            if year.isdecimal() and type(days) is int and 1 <= days <= 25
        }
        if len(valid) != len(lengths):
            raise self.bad_setting("days", "must give years a length of 1 to 25, as in { 2026 = 13 }")
        return valid


def find_workspace(start: Path) -> Workspace | None:
    return next(filter(None, map(Workspace.at, (start, *start.parents))), None)


class Interpreter(str):
    """An interpreter's path or command, with the reason why it was chosen."""

    reason: str

    def __new__(cls, command: str, reason: str = "") -> Self:
        interpreter = super().__new__(cls, command)
        interpreter.reason = reason
        return interpreter


def find_interpreter(name: str, folder: Path, reason: str) -> Interpreter:
    """`name` is an environment or an interpreter's path, relative to `folder`, or else a command."""
    path = folder / os.path.expanduser(name)
    return Interpreter(_python_in(path) or (str(path) if os.path.dirname(name) else name), reason)


def _environments(root: Path) -> Iterator[tuple[Path, str]]:
    """Yield the environments to try, best first, each with the reason for choosing it."""
    yield root / ".venv", "the workspace has that environment"
    for folder in root.parents:
        if _has_uv_member(folder, root):
            yield folder / ".venv", "that is the environment of the uv workspace"
    # conda activates its base environment in every shell, so that is not the user's choice.
    is_conda_chosen = os.environ.get("CONDA_DEFAULT_ENV") != "base"
    active = os.environ.get("VIRTUAL_ENV") or (is_conda_chosen and os.environ.get("CONDA_PREFIX"))
    if active and os.path.realpath(active) != os.path.realpath(sys.prefix):
        yield Path(active).absolute(), "that environment is activated"


def _python_in(environment: Path) -> str | None:
    if os.path.exists(environment / "pyvenv.cfg"):
        return str(environment / system.PYTHON_IN_VENV)
    return str(environment / system.PYTHON_IN_CONDA) if os.path.isdir(environment / "conda-meta") else None


def _has_uv_member(folder: Path, project: Path) -> bool:
    if os.path.isfile(file := folder / "pyproject.toml"):
        with suppress(SleighError, OSError, LookupError, TypeError, ValueError, AttributeError):
            table = parse_toml(read_text(file), file)["tool"]["uv"]["workspace"]
            members, excluded = (
                {path for pattern in table.get(key, []) for path in folder.glob(pattern)}
                for key in ("members", "exclude")
            )
            return project in members - excluded
    return False
