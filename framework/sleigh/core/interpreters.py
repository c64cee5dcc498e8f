"""Choosing the interpreter that runs a workspace's days."""

import os
import sys
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Self

from sleigh import system
from sleigh.core.errors import SleighError
from sleigh.core.text import parse_toml, read_text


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
