"""Where a loaded day works on disk.

The input that the user asked for runs in their working folder, as a script would. Every other input, such as
an example, runs in a private folder, which is as new for each. What escapes that folder is a leftover.
"""

import re
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

from sleigh.core.days import Day
from sleigh.core.digests import digest
from sleigh.core.errors import SleighError
from sleigh.core.folders import workspace_cache
from sleigh.core.host import Host
from sleigh.core.storage import create
from sleigh.runner.private_folder import PrivateFolder
from sleigh.runner.traces import Traces


class Workplace:
    def __init__(self, host: Host, day: Day, *, is_private: bool, copies_deeply: bool) -> None:
        self._copies_deeply = copies_deeply
        self._folder = Path.cwd()
        self._shelf = workspace_cache(host.workspace) / "saved" / "{}-{:02}".format(*day.puzzle)
        self._traces = Traces(host, near=[self._folder, day.path.parent])
        self._private = PrivateFolder(self._folder) if is_private else None
        self._clean_answers: list[str] = []
        self.is_private = is_private
        self.saved: list[Path] = []
        """The files that private inputs have made, where they now lie."""
        if self._private:
            self._traces.own(self._private.path)
            self._private.fill(self.hidden)

    @property
    def entrance(self) -> dict[str, Any]:
        """Return the arguments of `FileUse.work_in`."""
        private = str(self._private.path) if self._private and self.is_private else None
        return {
            "folder": str(self._folder),
            "private": private,
            "journal_file": str(self._traces.journal),
            "hears_events": self.hears_events,
        }

    @property
    def hidden(self) -> list[Path]:
        made = (path for path, leftover in self._traces.leftovers.files.items() if leftover.is_made)
        return list(made) if self.is_private else []

    @property
    def hears_events(self) -> bool:
        """That slows `deepcopy`, which on the user's input pays only if there is something to listen for."""
        is_suspect = self.saved or self._traces.has_left_any or self._traces.opaque_files()
        return bool(self.is_private or is_suspect or not self._copies_deeply)

    @property
    def is_used_up(self) -> bool:
        return self._private is not None and self.is_private and self._private.has_changed

    def end_import(self) -> None:
        self._traces.end_import()

    @contextmanager
    def input(self) -> Iterator[None]:
        self._traces.begin_input()
        self._clean_answers = []
        try:
            yield
        finally:
            self._traces.end_input(self._clean_answers)

    def leftovers_behind(self, answer: object) -> tuple[Path, ...]:
        """Return the leftovers that put an answer in doubt. `answer` holds its input and its code too.

        A day may keep its own results on disk. That does no harm if it has given this answer without them.
        """
        mark, used = digest(ascii(answer).encode()), self._traces.used()
        if not used and not self.is_private:
            self._clean_answers.append(mark)
        return () if mark in self._traces.leftovers.clean_answers else tuple(used)

    def renew(self, input_name: str) -> None:
        """Put what an input has made on the shelf, and make the private folder as new."""
        self._shelve(input_name)
        if self._private:
            self._private.fill(self.hidden)

    def close(self) -> None:
        if self.is_used_up:
            self._shelve("import")
        if self._private:
            self._private.remove()
        self._traces.close()

    def _shelve(self, input_name: str) -> None:
        target = self._shelf / (re.sub(r"[^0-9A-Za-z]+", "-", input_name)[:60].strip("-") or "example")
        with suppress(OSError, SleighError):  # A read-only cache keeps no example from running.
            if self._private and (new_files := self._private.new_files()):
                create(self._shelf.parent / ".gitignore", b"*\n")
                self.saved += self._private.move(new_files, target)
