"""The input that a day is being run on, for a day that asks `sleigh.input` for it."""

from __future__ import annotations

import os
from zlib import crc32

from sleigh.worker import RUNNING_A_DAY


class AtHand:
    def __init__(self) -> None:
        self.text: str | None = None
        """This is None during the import, unless the import is known to ask for the input."""
        self.folder: str | None = None
        """This is the user's working folder, in which the day itself may not be."""
        self.was_asked = False

    def hold(self, puzzle: str, text: str | None) -> None:
        self.text, self.was_asked = text, False
        os.environ[RUNNING_A_DAY] = f"{puzzle}:{'' if text is None else _checksum(text)}"

    @staticmethod
    def is_for(puzzle: str) -> bool:
        return os.environ.get(RUNNING_A_DAY, "").startswith(f"{puzzle}:")

    @staticmethod
    def may_be(text: str) -> bool:
        """A day's child process has only the environment to go by."""
        return os.environ[RUNNING_A_DAY].partition(":")[2] in ("", _checksum(text))


def _checksum(text: str) -> str:
    return str(crc32(text.encode(errors="replace")))


at_hand = AtHand()
