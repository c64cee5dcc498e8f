"""The input that a day is being run on, which `sleigh.input` returns to it under any interpreter."""

from __future__ import annotations

import os
from zlib import crc32

from sleigh.worker import RUNNING_A_DAY
from sleigh.worker.failures import Refusal

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

NEEDED_ON_IMPORT = "the import asks for the input"


class CurrentInput:
    def __init__(self) -> None:
        self.text: str | None = None
        """This is None during the import, unless the import is known to ask for the input."""
        self.folder: str | None = None
        """The user's working folder. An example runs in another one."""
        self.was_asked_early = False
        self.other_puzzles: list[str] = []
        """The other puzzles whose inputs the day has asked for."""

    def set(self, puzzle: str, text: str | None) -> None:
        self.text, self.was_asked_early = text, False
        os.environ[RUNNING_A_DAY] = f"{puzzle}:{'' if text is None else _checksum(text)}"

    def get(self, year: int, day: int, users_input: Callable[[int, int], str]) -> str:
        puzzle, _, checksum = os.environ.get(RUNNING_A_DAY, "").partition(":")
        is_own = puzzle == (wanted := f"{year} day {day}")
        if is_own and self.folder:
            if self.text is None:
                self.was_asked_early = True
                raise Refusal(NEEDED_ON_IMPORT, NEEDED_ON_IMPORT)
            return self.text
        text = users_input(year, day)
        if is_own and checksum not in ("", _checksum(text)):  # A spawned child knows only the checksum.
            raise Refusal("a child process cannot ask for the current input: pass it the text")
        if puzzle and not is_own and wanted not in self.other_puzzles:
            self.other_puzzles.append(wanted)
        return text


def _checksum(text: str) -> str:
    return str(crc32(text.encode(errors="replace")))


current_input = CurrentInput()
