"""What the user has worked on: the puzzle that was opened last, and whether they have a workspace at all."""

import os
from contextlib import suppress
from pathlib import Path

from sleigh.core.calendar import Puzzle
from sleigh.core.errors import SleighError
from sleigh.core.folders import state_folder, workspace_state
from sleigh.core.storage import create, write_atomically
from sleigh.core.workspace import Workspace

_REFERENCE_PACKAGE = "sleigh_solutions"


def note_opened(workspace: Workspace | None, puzzle: Puzzle) -> None:
    with suppress(SleighError):  # A read-only home should not keep anyone from a puzzle.
        write_atomically(workspace_state(workspace) / "opened", f"{puzzle.year} {puzzle.day}".encode())


def last_opened(workspace: Workspace | None) -> tuple[Puzzle, int] | None:
    """Return the puzzle with the time of its opening, which compares with the times of files."""
    file = workspace_state(workspace) / "opened"
    with suppress(OSError, ValueError):
        year, day = map(int, file.read_bytes().split())
        return Puzzle(year, day), file.stat().st_mtime_ns
    return None


def is_news(workspace: Workspace | None, name: str) -> bool:
    """Return true the first time that a name is asked about, and whenever that cannot be remembered."""
    with suppress(SleighError):
        return create(workspace_state(workspace) / "said" / name, b"")
    return True


def note_workspace(workspace: Workspace | None) -> None:
    if _is_users_own(workspace):
        with suppress(SleighError):
            create(state_folder() / "has-workspace", b"")


def has_own_workspace(folder: Path) -> bool:
    """Has Sleigh seen a workspace of the user's, or does one lie just below this folder?"""
    if os.path.exists(state_folder() / "has-workspace"):
        return True
    for project in folder.glob("*/pyproject.toml"):
        with suppress(SleighError, OSError):
            if _is_users_own(Workspace.at(project.parent)):
                return True
    return False


def _is_users_own(workspace: Workspace | None) -> bool:
    """A clone of Sleigh is a workspace too, but its days are the reference's."""
    return workspace is not None and workspace.solutions.name != _REFERENCE_PACKAGE
