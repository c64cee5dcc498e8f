"""The workspace, its settings, and the interpreter that runs its days.

The workspace is the nearest folder upward whose `pyproject.toml` has `[tool.sleigh]`.
"""

import os
import sys
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any, ClassVar, Self, TypeVar

from sleigh import system
from sleigh.core.calendar import FIRST_YEAR
from sleigh.core.errors import SleighError
from sleigh.core.storage import parse_toml, read_text

T = TypeVar("T")
_TOML_NAMES: dict[type, str] = {str: "a string", dict: "a table", list: "an array", bool: "true or false"}


class Interpreter(str):
    """An interpreter's path or command, with the reason why it was chosen."""

    reason: str

    def __new__(cls, command: str, reason: str = "") -> Self:
        interpreter = super().__new__(cls, command)
        interpreter.reason = reason
        return interpreter


def find_interpreter(name: str, folder: Path, reason: str) -> Interpreter:
    """A name is an environment or a path, from `folder`, or else a command."""
    path = folder / os.path.expanduser(name)
    return Interpreter(_python_in(path) or (str(path) if os.path.dirname(name) else name), reason)


def usual_interpreter(root: Path) -> Interpreter | None:
    """Return that of the environment which belongs to the project, else that of the activated one."""
    for folder, why in _environments(root):
        if python := _python_in(folder):
            return Interpreter(python, why)
    return None


def _environments(root: Path) -> Iterator[tuple[Path, str]]:
    yield root / ".venv", "the workspace has that environment"
    for folder in root.parents:
        if _has_uv_member(folder, root):
            yield folder / ".venv", "that is the environment of the uv workspace"
    # conda activates its base in every shell, which says nothing of what the user wants here.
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


@dataclass(frozen=True)
class Workspace:
    SETTINGS: ClassVar = (
        "solutions",
        "python",
        "disable",
        "days",
        "year",
        "memory",
        "local_cache",
        "ask_reference",
    )
    """The core's own keys. Plugins add theirs with `sleigh_settings`."""

    root: Path
    settings: dict[str, Any]

    @classmethod
    def at(cls, folder: Path) -> "Workspace | None":
        """Return the workspace whose root is this very folder, if it is one."""
        file = folder / "pyproject.toml"
        # Another project's file is none of our business, even when it is broken.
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
        return (self.root / self.setting("solutions", "solutions")).resolve()

    @property
    def year(self) -> int | None:
        return self.number("year", FIRST_YEAR)

    @property
    def python(self) -> str | None:
        """Return the interpreter for its days, unless that is Sleigh's own."""
        if chosen := self.setting("python", ""):
            return find_interpreter(chosen, self.root, "the setting `python` names it")
        return usual_interpreter(self.root)

    def setting(self, key: str, default: T) -> T:
        """Return a key of `[tool.sleigh]`, which must have the type of its default."""
        value = self.settings.get(key, default)
        if not isinstance(value, type(default)):
            raise self.bad_setting(key, f"must be {_TOML_NAMES.get(type(default), type(default).__name__)}")
        return value

    def number(self, key: str, least: int) -> int | None:
        """Return a key of `[tool.sleigh]` that is a whole number, if it is set."""
        value = self.settings.get(key)
        if value is not None and (type(value) is not int or value < least):
            raise self.bad_setting(key, f"must be a whole number, {least} or more")
        return value

    def bad_setting(self, key: str, problem: str) -> SleighError:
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
