"""What plugins supply: days and their examples."""

import os
import re
import sys
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from sleigh.core.calendar import Puzzle
from sleigh.core.storage import clean
from sleigh.core.workspace import find_interpreter

PARTS = (1, 2)
"""The parts of a puzzle, `(1, 2)`."""
REFERENCE = "reference"
"""The plugin name of the bundled days."""
WORKSPACE = "workspace"
"""The plugin name of the days in the user's workspace."""
NOTEBOOK = "your functions"
YOURS = "yours"  # What the output calls the plugin `WORKSPACE`.

_YEAR_FOLDER = re.compile(r"y?(2[0-9]{3})")
_DAY_FILE = re.compile(r"day([0-9]{1,2})(?:_(\w[\w-]*))?\.py")


@dataclass(frozen=True)
class Example:
    """An input with its expected answers, and the keyword `params` that a day gets for it."""

    input: str
    answers: Mapping[int, str]
    """The answers by part. A part without an answer does not run on this example."""
    name: str = "example"
    params: Mapping[str, Any] = field(default_factory=dict)
    source: str = field(default="", repr=False)
    """Where the example comes from, for error messages."""
    caveat: str = ""
    """What the user should check in an example that was guessed. It is stored as a comment."""
    needs: tuple[str, ...] = ()
    """The [guessed `params`](days.md#examples), by name. A day that does not take them skips the example."""
    muted: tuple[int, ...] = ()
    """The parts that do not run on this example."""

    def __post_init__(self) -> None:
        """Clean the input as a day gets it, and turn the answers into text."""
        answers = {part: str(answer) for part, answer in self.answers.items() if answer is not None}
        vars(self).update(input=clean(self.input), answers=answers)


@dataclass(frozen=True)
class Code:
    """[How a worker imports a day](plugins.md#days-that-are-not-modules)."""

    module: str
    package: Path | None = None
    """The folder of the module's top-level package, or None if the interpreter can find it."""
    search_path: tuple[Path, ...] = ()
    """The folders that go on `sys.path`."""
    options: Mapping[str, Any] | None = None
    """If given, the day is not the module itself but what its `adapt(**options)` returns."""
    python: str | None = None
    """The interpreter, if not Sleigh's own."""
    builds_on_load: bool = False
    """Whether the import may build something, and so has no time limit."""


@dataclass(frozen=True)
class Day:
    """One plugin's solution to one puzzle."""

    puzzle: Puzzle
    plugin: str
    """The name that `--plugin` takes, such as `WORKSPACE` or `REFERENCE`."""
    path: Path
    code: Code
    examples_path: Path | None = None
    variant: str | None = None
    in_workspace: bool = False
    """Whether the day is the user's own, which may be submitted without being named."""
    only_by_name: bool = False
    """Whether the day runs only when its plugin is named, and in `compare` and `shrink`."""
    obstacle: str = ""
    """Why the day cannot run, if it cannot. Only `app.days(with_obstacles=True)` lists such a day."""
    is_named: bool = field(default=False, compare=False)
    """Whether the user chose the day by its plugin, variant or file."""
    is_unwritten: bool = field(default=False, compare=False)
    """Whether the file is an untouched template or a helper, and so gives way to the user's other days."""

    @property
    def is_module(self) -> bool:
        """Whether the day is a Python file with `part1` and `part2`, and so needs no adapter."""
        return self.code.options is None

    @property
    def is_own(self) -> bool:
        """Whether the user wrote the day, so that showing its code spoils nothing."""
        return self.in_workspace or self.plugin == NOTEBOOK

    @property
    def author(self) -> str:
        """The plugin and any variant, as they are shown: `reference`, `yours` or `yours:slow`."""
        name = YOURS if self.plugin == WORKSPACE else self.plugin
        return f"{name}:{self.variant}" if self.variant else name

    def belongs_to(self, name: str) -> bool:
        """Does `--plugin NAME` select this day?"""
        is_yours = self.in_workspace and name in (WORKSPACE, YOURS)
        return is_yours or name in (self.plugin, self.author, f"{self.plugin}:{self.variant}")

    def with_interpreter(self, python: str | None) -> "Day":
        """Return the day as `--python` would run it."""
        if not python:
            return self
        chosen = find_interpreter(python, Path.cwd(), "--python names it")
        return replace(self, code=replace(self.code, python=chosen))


def days_in(
    folder: Path,
    plugin: str,
    year: int | None = None,
    *,
    workspace_root: Path | None = None,
    python: str | None = None,
) -> Iterator[Day]:
    """Yield a `Day` for each `yYYYY/dayDD.py` file in a folder, without importing any."""
    for year_name in _names_in(folder):
        found = _YEAR_FOLDER.fullmatch(year_name)
        if not found or year not in (None, int(found[1])):
            continue
        year_folder = folder / year_name
        package = _top_package(year_folder, workspace_root)
        prefix = ".".join(year_folder.relative_to(package.parent).parts)
        search_path = tuple(dict.fromkeys([year_folder, folder, workspace_root or folder]))
        names = _names_in(year_folder)
        files = [match for match in map(_DAY_FILE.fullmatch, names) if match]
        for file in files:
            name, digits, variant = file[0], file[1], file[2]
            yield Day(
                puzzle=Puzzle(int(found[1]), int(digits)),
                plugin=plugin,
                path=year_folder / name,
                code=Code(f"{prefix}.{name.removesuffix('.py')}", package, search_path, python=python),
                examples_path=year_folder / _examples_name(digits, names),
                variant=variant,
                in_workspace=workspace_root is not None,
            )


def _examples_name(digits: str, names: list[str]) -> str:
    """Accept both `day1.toml` and `day01.toml`. If neither exists, follow the name of the main day's file."""
    stems = [f"day{digits}", f"day{int(digits):02}", f"day{int(digits)}"]
    present = (stem for suffix in (".toml", ".py") for stem in stems if stem + suffix in names)
    return next(present, stems[0]) + ".toml"


def _names_in(folder: Path) -> list[str]:
    return sorted(os.listdir(folder)) if folder.is_dir() else []


def _top_package(year_folder: Path, workspace_root: Path | None) -> Path:
    package = year_folder.parent
    is_importable = package.name.isidentifier() and package.name not in sys.stdlib_module_names
    if package == workspace_root or not is_importable:
        return year_folder
    while package.parent != workspace_root and (package.parent / "__init__.py").exists():
        package = package.parent
    return package
