"""The host: one invocation's workspace and plugins, with a typed method for calling each hook."""

import threading
from collections.abc import Callable, Iterable
from dataclasses import replace
from itertools import chain
from pathlib import Path
from types import ModuleType
from typing import Any, Self, TypeVar

from sleigh.core.calendar import FIRST_YEAR, Calendar, Puzzle
from sleigh.core.days import REFERENCE, WORKSPACE, Day, Example
from sleigh.core.errors import SleighError, Unavailable
from sleigh.core.plugins import Command, Plugins
from sleigh.core.results import Result, Submission
from sleigh.core.state import last_seconds, record_times, record_workspace, workspace_state
from sleigh.core.storage import clean, decode
from sleigh.core.workspace import CORE_SETTINGS, find_workspace

T = TypeVar("T")


class Host:
    """The part of the app that the lower layers need. `sleigh.App` adds running and submitting."""

    def __init__(
        self, folder: Path, hooks: ModuleType, warn: Callable[[str], None], *, offline: bool
    ) -> None:
        self.folder = folder
        """The folder in which the app was opened."""
        self.warn = warn
        """Call this with a text to show the user a warning."""
        self._hooks = hooks
        self.offline = offline
        """Whether requests are forbidden, as they are under pytest."""
        self.workspace = workspace = find_workspace(folder)
        """The `Workspace`, or None outside one."""
        record_workspace(workspace)
        self.calendar = Calendar(workspace.event_lengths() if workspace else {})
        """The `Calendar` of puzzles."""
        self.memory = workspace.number("memory", 1) if workspace else None
        """The megabytes that days may use, or None for the default. Set it before the first day runs."""
        self.plugins = Plugins(hooks, warn, disabled=workspace.setting("disable", []) if workspace else [])
        """The loaded `Plugins`."""
        self._services: dict[object, Any] = {}
        self._lock = threading.RLock()
        known = {*CORE_SETTINGS, *chain.from_iterable(self.plugins.call("sleigh_settings"))}
        for key in sorted(workspace.settings.keys() - known) if workspace else []:
            warn(f"tool.sleigh.{key} in pyproject.toml is not a setting, and is ignored.")

    @property
    def state_folder(self) -> Path:
        """A folder outside the repository, where plugins can keep files for this workspace."""
        return workspace_state(self.workspace)

    def moved_to(self, folder: Path) -> Self:
        """Return the app of another folder's workspace, or this app if the folder has no other workspace."""
        workspace = find_workspace(folder)
        if workspace is None or workspace == self.workspace:
            return self
        return type(self)(folder, self._hooks, self.warn, offline=self.offline)

    def service(self, make: Callable[[Self], T]) -> T:
        """Return `make(app)`, which is computed only once for each app, so that plugins need no globals."""
        with self._lock:
            if make not in self._services:
                self._services[make] = make(self)
            return self._services[make]  # type: ignore[no-any-return]

    def days(self, year: int | None = None, *, with_obstacles: bool = False) -> list[Day]:
        """Return every plugin's days, the user's own first. A file that two plugins have counts once."""
        supplied: Iterable[Day] = chain.from_iterable(self.plugins.call("sleigh_days", app=self, year=year))
        wanted = [day for day in supplied if year in (None, day.puzzle.year) and self._exists(day.puzzle)]
        wanted = [day for day in wanted if with_obstacles or not day.obstacle]
        # A file that both the workspace and a plugin supply stays the user's, under the plugin's name.
        workspace_days = {(day.puzzle, day.path): day for day in wanted if day.plugin == WORKSPACE}
        days = []
        for day in wanted:
            if day.plugin != WORKSPACE:
                same_file = workspace_days.pop((day.puzzle, day.path), None)
                days.append(
                    replace(same_file, plugin=day.plugin) if same_file and not day.in_workspace else day
                )
        days += workspace_days.values()
        return sorted(days, key=lambda d: (d.puzzle, not d.in_workspace, d.plugin != WORKSPACE, d.author))

    def days_of(self, puzzle: Puzzle) -> list[Day]:
        """Return every plugin's days for one puzzle, the user's own first."""
        return [day for day in self.days(puzzle.year) if day.puzzle == puzzle]

    def own_day(self, puzzle: Puzzle) -> Day | None:
        """Return the workspace's main day for a puzzle, or None. If several tie, return the first."""
        days = [day for day in self.days_of(puzzle) if day.in_workspace]
        return min(
            days, key=lambda day: (day.is_unwritten, bool(day.variant), not day.is_module), default=None
        )

    def reference_day(self, puzzle: Puzzle) -> Day | None:
        """Return the bundled day for a puzzle, or None."""
        return next((day for day in self.days_of(puzzle) if day.author == REFERENCE), None)

    def day_in_file(self, file: Path, beside: Day, text: str | None = None) -> Day:
        """Make a day of a file from anywhere, such as a friend's script, for the same puzzle as `beside`.

        `text` is the input that it is to run on, if that is not the user's own.
        """
        for known in self.days_of(beside.puzzle):
            if known.path != beside.path and known.path.is_file() and known.path.samefile(file):
                return known
        day: Day | None = self.plugins.call(
            "sleigh_day_in_file", app=self, file=file.absolute(), beside=beside, text=text
        )
        if day is None:
            raise SleighError(f"No plugin knows how to run {file}.")
        return day

    def examples(self, day: Day) -> list[Example]:
        """Return the examples that the hooks supply for a day."""
        return list(chain.from_iterable(reversed(self.plugins.call("sleigh_examples", app=self, day=day))))

    def page_examples(self, html: str, puzzle: Puzzle | None = None) -> list[Example]:
        """Return the examples on a page. With `puzzle`, they are looked up or checked against the input."""
        return list(self.plugins.call("sleigh_page_examples", app=self, html=html, puzzle=puzzle) or [])

    def input(self, puzzle: Puzzle) -> str:
        """Return the user's input from the hooks, as a day gets it."""
        data = self.plugins.call("sleigh_input", app=self, puzzle=puzzle)
        if data is None:
            raise Unavailable(f"No plugin has the input of {puzzle}.")
        return clean(data if isinstance(data, str) else decode(data, f"The input of {puzzle}"))

    def answers(self, puzzle: Puzzle) -> dict[int, str]:
        """Return the accepted answers that the hooks supply, by part."""
        supplied = reversed(self.plugins.call("sleigh_answers", app=self, puzzle=puzzle))
        return {part: str(answer) for answers in supplied for part, answer in answers.items()}

    def announce(self, result: Result) -> Result:
        """Pass a result to the `sleigh_result` hook, and return it with the plugins' remarks."""
        record_times(self.workspace, result)
        remarks = self.plugins.call("sleigh_result", app=self, result=result)
        return replace(result, remarks=(*result.remarks, *remarks))

    def last_seconds(self, day: Day) -> float | None:
        """Return how long the user's day took when it last answered the real input, if that is known."""
        return last_seconds(self.workspace, day)

    def vetoes(self, submission: Submission) -> list[str]:
        return list(self.plugins.call("sleigh_veto", app=self, submission=submission))

    def commands(self) -> list[Command]:
        commands = chain.from_iterable(reversed(self.plugins.call("sleigh_commands")))
        return sorted(commands, key=lambda command: command.order)

    def _exists(self, puzzle: Puzzle) -> bool:
        return puzzle.year >= FIRST_YEAR and 1 <= puzzle.day <= self.calendar.length(puzzle.year)
