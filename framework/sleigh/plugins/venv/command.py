"""`aoc venv`."""

import os
import subprocess
import sys
from pathlib import Path

import typer

from sleigh import SleighError, Workspace, options
from sleigh.plugins.venv.linking import link
from sleigh.files import create
from sleigh.files import parse_toml
from sleigh.files import read_text
from sleigh.files import rewrite_text
from sleigh.terminal import say
from sleigh.terminal import short_path
from sleigh.files import with_line_ends_of

_MYPY = """
[tool.mypy]
mypy_path = {path}
explicit_package_bases = true
"""
_MYPY_FILES = ("mypy.ini", ".mypy.ini", "setup.cfg")


def venv(context: typer.Context) -> None:
    """Let the workspace's .venv import Sleigh and your helpers.

    The environment is made if there is none. Nothing is downloaded.
    """
    workspace = options.app_of(context).workspace
    if not workspace:
        raise SleighError("This is not a workspace. Make one with `aoc init`.")
    if not workspace.python:
        _make_environment(workspace.root / ".venv")
    python = workspace.python or ""
    link(python, helper_folders=[workspace.solutions, workspace.root])
    if _add_mypy_settings(workspace):
        say("Added [tool.mypy] to pyproject.toml")
    say(f"Sleigh and your helpers can now be imported under {short_path(Path(python))}.")
    say("Choose that interpreter in your editor, and install your libraries with it.")


def _make_environment(folder: Path) -> None:
    if os.path.lexists(folder):
        raise SleighError(f"{folder} is no virtual environment. Move it out of the way.")
    for extra in ([], ["--without-pip"]):  # Debian's Python comes without the means to install pip.
        done = subprocess.run([sys.executable, "-m", "venv", *extra, str(folder)], capture_output=True)
        if not done.returncode:
            create(folder / ".gitignore", b"*\n")
            say(f"Made {short_path(folder)}")
            return
    raise SleighError(f"Cannot make {folder}: {done.stderr.decode(errors='replace').strip()}")


def _add_mypy_settings(workspace: Workspace) -> bool:
    """mypy takes a module on the interpreter's path for a library without types, so it is told of the helpers."""
    import tomlkit

    project = workspace.root / "pyproject.toml"
    text = read_text(project)
    if "mypy" in parse_toml(text, project)["tool"] or any((workspace.root / name).exists() for name in _MYPY_FILES):
        return False
    path = "$MYPY_CONFIG_FILE_DIR/" + Path(os.path.relpath(workspace.solutions, workspace.root)).as_posix()
    addition = ("" if text.endswith("\n") else "\n") + _MYPY.format(path=tomlkit.string(path).as_string())
    text += with_line_ends_of(text, addition)
    parse_toml(text, f"{project}, with [tool.mypy] added,")
    rewrite_text(project, text)
    return True
