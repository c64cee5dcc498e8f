"""`sleigh.input` gives a running day the input that it is being run on, under any interpreter."""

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
        """The user's working folder, in which the day itself may not be."""
        self.was_missed = False
        self.other_puzzles: list[str] = []
        """The puzzles whose inputs the day has asked for besides."""

    def set(self, puzzle: str, text: str | None) -> None:
        self.text, self.was_missed = text, False
        os.environ[RUNNING_A_DAY] = f"{puzzle}:{'' if text is None else _checksum(text)}"

    def get(self, year: int, day: int, users_input: Callable[[int, int], str]) -> str:
        puzzle, _, checksum = os.environ.get(RUNNING_A_DAY, "").partition(":")
        is_own = puzzle == (wanted := f"{year} day {day}")
        if is_own and self.folder:
            if self.text is None:
                self.was_missed = True
                raise Refusal(NEEDED_ON_IMPORT, NEEDED_ON_IMPORT)
            return self.text
        text = users_input(year, day)
        if is_own and checksum not in ("", _checksum(text)):  # A spawned child has only that to go by.
            raise Refusal("a child process cannot ask for the input at hand: pass it the text")
        if puzzle and not is_own and wanted not in self.other_puzzles:
            self.other_puzzles.append(wanted)
        return text


def _checksum(text: str) -> str:
    return str(crc32(text.encode(errors="replace")))


current_input = CurrentInput()
