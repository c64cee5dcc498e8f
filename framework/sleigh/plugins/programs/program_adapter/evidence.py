"""Telling whether a program took the input that it was given. If it did not, its answer is to another."""

from __future__ import annotations

import os
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

from .launching import Run


class Evidence:
    """A file's time of last access is set far back, and the system moves it on when the file is read."""

    def __init__(self, input_file: Path, copies: Mapping[Path, str]) -> None:
        self._copies = copies
        self._log = Path(f"{input_file}.log")
        self._files = [input_file, *copies]
        self._reset()
        input_file.read_bytes()
        self.is_reliable = bool(self.files_read())
        """Some systems do not keep that time."""
        self._reset()

    def _reset(self) -> None:
        for file in self._files:
            os.utime(file, ns=(0, file.stat().st_mtime_ns))

    def files_read(self) -> list[Path]:
        return [file for file in self._files if file.exists() and file.stat().st_atime_ns]

    def shows_taken(self, run: Run) -> bool | None:
        """Return None where the system does not tell."""
        if run.has_read_stdin or self.logged("served") or self.files_read():
            return True
        return False if self.is_reliable else None

    def names(self) -> list[str]:
        """Return the names under which the input was read or, where that is unknown, all that it had."""
        served = self.logged("served")
        read = self.files_read() if self.is_reliable or served else self._files
        return list(dict.fromkeys([*served, *(self._copies[file] for file in read if file in self._copies)]))

    def logged(self, kind: str) -> list[str]:
        """Return the data files that a Python script asked for, and was `served` or had as its `own`."""
        with suppress(OSError):
            entries = (line.partition(" ") for line in os.fsdecode(self._log.read_bytes()).splitlines())
            return list(dict.fromkeys(name for its_kind, _, name in entries if its_kind == kind))
        return []
