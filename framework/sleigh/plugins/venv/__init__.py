"""`aoc venv`."""

import os
import subprocess
import sys
from pathlib import Path

import typer

from sleigh import SleighError, Workspace, options
from sleigh.files import add_settings, create, parse_toml, read_text, relative_path
from sleigh.plugins.venv.linking import link
from sleigh.terminal import say, short_path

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
        say("Your days run under it from now on, so it needs the libraries that they import.")
    python = workspace.python or ""
    link(python, workspace.root, helper_folders=[workspace.solutions, workspace.root])
    if _add_mypy_settings(workspace):
        say("Added [tool.mypy] to pyproject.toml")
    say(f"Sleigh and your helpers can now be imported under {short_path(Path(python))}.")
    say("Choose that interpreter in your editor, and install your libraries with it.")


def _make_environment(folder: Path) -> None:
    if os.path.lexists(folder):
        raise SleighError(f"{folder} is no virtual environment. Move it out of the way.")
    for extra in ([], ["--without-pip"]):  # Debian's Python comes without the means to install pip.
        done = subprocess.run([sys.executable, "-P", "-m", "venv", *extra, str(folder)], capture_output=True)
        if not done.returncode:
            create(folder / ".gitignore", b"*\n")
            say(f"Made {short_path(folder)}")
            return
    raise SleighError(f"Cannot make {folder}: {done.stderr.decode(errors='replace').strip()}")


def _add_mypy_settings(workspace: Workspace) -> bool:
    """Unless it is told where the helpers lie, mypy takes them for libraries without types."""
    has_own_file = any((workspace.root / name).exists() for name in _MYPY_FILES)
    project = workspace.root / "pyproject.toml"
    if has_own_file or "mypy" in parse_toml(read_text(project), project)["tool"]:
        return False
    path = Path("$MYPY_CONFIG_FILE_DIR", relative_path(workspace.solutions, workspace.root)).as_posix()
    return add_settings(workspace.root, "tool.mypy", {"mypy_path": path, "explicit_package_bases": True})
