"""What Sleigh keeps outside the repository: the user's folders, and a record of what the user has done."""

import json
import os
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

import platformdirs

from sleigh.core.calendar import Puzzle
from sleigh.core.days import PARTS, Day
from sleigh.core.errors import SleighError
from sleigh.core.results import Result
from sleigh.core.storage import create, digest, write_atomically
from sleigh.core.workspace import Workspace

_REFERENCE_PACKAGE = "sleigh_solutions"


def config_folder() -> Path:
    """Return the user's folder for Sleigh's settings, such as the token."""
    return platformdirs.user_config_path("sleigh")


def cache_folder() -> Path:
    """Return the user's folder for Sleigh's cache, which is outside every workspace."""
    return platformdirs.user_cache_path("sleigh")


def state_folder() -> Path:
    return platformdirs.user_state_path("sleigh")


def workspace_cache(workspace: Workspace | None) -> Path:
    """Return the folder for what can be fetched or made again."""
    if chosen := os.environ.get("AOC_CACHE_DIR"):
        return Path(chosen).expanduser().absolute()
    is_local = workspace is not None and workspace.setting("local_cache", True)
    return workspace.root / ".cache" if workspace and is_local else cache_folder()


def workspace_state(workspace: Workspace | None) -> Path:
    """Return the folder for a workspace's files that do not belong in its repository."""
    name = digest(os.fsencode(workspace.root)) if workspace else "none"
    return state_folder() / "workspaces" / name


class Activity(NamedTuple):
    """The user opened a puzzle, or saved a day of it."""

    puzzle: Puzzle
    mtime_ns: int


def note_opened(workspace: Workspace | None, puzzle: Puzzle) -> None:
    with suppress(SleighError):  # A read-only home should not keep anyone from a puzzle.
        write_atomically(workspace_state(workspace) / "opened", f"{puzzle.year} {puzzle.day}".encode())


def last_opened(workspace: Workspace | None) -> Activity | None:
    file = workspace_state(workspace) / "opened"
    with suppress(OSError, ValueError):
        year, day = map(int, file.read_bytes().split())
        return Activity(Puzzle(year, day), file.stat().st_mtime_ns)
    return None


def record_once(workspace: Workspace | None, name: str) -> bool:
    """Record a name, and return whether it is new. If it cannot be recorded, it is new every time."""
    with suppress(SleighError):
        return create(workspace_state(workspace) / "said" / name, b"")
    return True


def record_workspace(workspace: Workspace | None) -> None:
    if _is_users_own(workspace):
        with suppress(SleighError):
            create(state_folder() / "has-workspace", b"")


def has_own_workspace(folder: Path) -> bool:
    """Has Sleigh ever seen a workspace of the user's, or is there one just below this folder?"""
    if os.path.exists(state_folder() / "has-workspace"):
        return True
    for project in folder.glob("*/pyproject.toml"):
        with suppress(SleighError, OSError):
            if _is_users_own(Workspace.at(project.parent)):
                return True
    return False


def _is_users_own(workspace: Workspace | None) -> bool:
    """A clone of Sleigh is a workspace too, but its days are the bundled ones."""
    return workspace is not None and workspace.solutions.name != _REFERENCE_PACKAGE


class Hints(NamedTuple):
    """The hints for one part, as `app.hint` returns them."""

    puzzle: Puzzle
    part: int
    steps: list[str]
    """The hints that the user has seen, with the new one last. It is empty if the part has no hints."""
    left: int
    """How many hints remain."""

    def __repr__(self) -> str:
        seen = len(self.steps)
        return f"<{self.puzzle} part {self.part}: {seen} of {seen + self.left} hints seen>"


def reveal_hints(puzzle: Puzzle, part: int, all_hints: Sequence[str], *, everything: bool) -> Hints:
    record = state_folder() / "hints" / f"{puzzle.year}-{puzzle.day:02}-{part}"
    seen = 0
    with suppress(OSError, ValueError):
        seen = int(record.read_bytes())
    steps = list(all_hints if everything else all_hints[: seen + 1])
    if len(steps) > seen:
        with suppress(SleighError):  # With a read-only home, `everything` still shows the rest.
            write_atomically(record, str(len(steps)).encode())
    return Hints(puzzle, part, steps, len(all_hints) - len(steps))


def record_times(workspace: Workspace | None, result: Result) -> None:
    """Remember how long one of the user's parts took on the real input."""
    outcome = result.outcome
    is_typed = outcome.answer is not None and not outcome.times
    if result.input == "puzzle" and result.day.in_workspace and not is_typed:
        file = _times_file(workspace, result.day, result.part)
        with suppress(SleighError):  # This is not worth failing a run for.
            write_atomically(file, json.dumps(outcome.times).encode(), durable=False)


def last_seconds(workspace: Workspace | None, day: Day) -> float | None:
    times: dict[str, float] = {}
    for part in PARTS:
        with suppress(OSError, ValueError, TypeError, LookupError):
            saved = json.loads(_times_file(workspace, day, part).read_bytes())
            if saved and isinstance(saved, list):  # The older format is a list.
                parse, seconds, is_whole = saved
                saved = {"parse": parse or 0, "whole" if is_whole else f"part{part}": seconds}
            times |= {step: float(seconds) for step, seconds in dict(saved).items()}
    return sum(times.values()) or None


def _times_file(workspace: Workspace | None, day: Day, part: int) -> Path:
    year, number = day.puzzle
    return workspace_state(workspace) / "last-times" / f"{year}-{number:02}-{day.path.name}-{part}.json"
