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
REFERENCE = "reference"
WORKSPACE = "workspace"
NOTEBOOK = "your functions"

_YEAR_FOLDER = re.compile(r"y?(2[0-9]{3})")
_DAY_FILE = re.compile(r"day([0-9]{1,2})(?:_(\w[\w-]*))?\.py")


@dataclass(frozen=True)
class Example:
    input: str
    answers: Mapping[int, str]
    """The keys are the parts. A part without an answer does not run on this example."""
    name: str = "example"
    params: Mapping[str, Any] = field(default_factory=dict)
    source: str = field(default="", repr=False)
    """Where it is written, for error messages."""
    caveat: str = ""
    """This tells the user what to check in an example that was guessed. It is stored as a comment."""
    needs: tuple[str, ...] = ()
    """These `params` were not the user's idea. A day that does not take them is not run on the example."""
    muted: tuple[int, ...] = ()
    """These parts do not run on it."""

    def __post_init__(self) -> None:
        """Whoever makes one, its input is as a day gets it, and its answers are text."""
        answers = {part: str(answer) for part, answer in self.answers.items() if answer is not None}
        vars(self).update(input=clean(self.input), answers=answers)


@dataclass(frozen=True)
class Code:
    """How a worker imports a day."""

    module: str
    package: Path | None = None
    """The folder of the module's top-level package, unless the interpreter can find it."""
    search_path: tuple[Path, ...] = ()
    options: Mapping[str, Any] | None = None
    """If given, the day is not the module itself but what its `adapt(**options)` returns."""
    python: str | None = None
    """The interpreter, if not Sleigh's own."""
    builds_on_load: bool = False
    """Whether loading may compile something, and so has no time limit."""


@dataclass(frozen=True)
class Day:
    """One plugin's solution to one puzzle."""

    puzzle: Puzzle
    plugin: str
    path: Path
    code: Code
    examples_path: Path | None = None
    variant: str | None = None
    in_workspace: bool = False
    only_by_name: bool = False
    """Whether it runs only when its plugin is named, and in `compare` and `shrink`."""
    obstacle: str = ""
    """Why it cannot run, if it cannot. Such a day serves only to tell the user that."""
    is_named: bool = field(default=False, compare=False)
    """Whether the user picked it out by its plugin, variant or file, and so means to use it."""

    @property
    def is_module(self) -> bool:
        """Is it a Python file with `part1` and `part2`, as opposed to an adapted one?"""
        return self.code.options is None

    @property
    def is_own(self) -> bool:
        """Is it the user's, so that showing its code spoils nothing?"""
        return self.in_workspace or self.plugin == NOTEBOOK

    @property
    def author(self) -> str:
        return f"{self.plugin}:{self.variant}" if self.variant else self.plugin

    def belongs_to(self, name: str) -> bool:
        """Does `--plugin NAME` take in this day?"""
        return name in (self.plugin, self.author) or (name == WORKSPACE and self.in_workspace)

    def with_interpreter(self, python: str | None) -> "Day":
        """Return the day as `--python` would have it run."""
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
    """Return the `yYYYY/dayDD.py` files of a folder, found by name and not imported."""
    for year_name in _names_in(folder):
        found = _YEAR_FOLDER.fullmatch(year_name)
        if not found or year not in (None, int(found[1])):
            continue
        home = folder / year_name
        package = _top_package(home, workspace_root)
        prefix = ".".join(home.relative_to(package.parent).parts)
        search_path = tuple(dict.fromkeys([home, folder, workspace_root or folder]))
        names = _names_in(home)
        files = [match for match in map(_DAY_FILE.fullmatch, names) if match]
        for file in files:
            name, number, variant = file[0], int(file[1]), file[2]
            yield Day(
                puzzle=Puzzle(int(found[1]), number),
                plugin=plugin,
                path=home / name,
                code=Code(f"{prefix}.{name.removesuffix('.py')}", package, search_path, python=python),
                examples_path=home / _examples_name(file[1], names),
                variant=variant,
                in_workspace=workspace_root is not None,
            )


def _examples_name(digits: str, names: list[str]) -> str:
    """Both `day1.toml` and `day01.toml` serve. A file that is yet to be made is named after the plain day."""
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
