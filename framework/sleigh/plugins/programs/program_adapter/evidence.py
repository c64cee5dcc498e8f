"""Telling whether a program took the input that it was given. If it did not, its answer is to another."""

from __future__ import annotations

import os
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path


class Evidence:
    """A file's time of last access is set far back, and the system moves it on when the file is read."""

    def __init__(self, input_file: Path, copies: Iterable[Path] = ()) -> None:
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

    def logged(self, kind: str) -> list[str]:
        """Return the data files that a Python script asked for, and was `served` or had as its `own`."""
        with suppress(OSError):
            entries = (line.partition(" ") for line in os.fsdecode(self._log.read_bytes()).splitlines())
            return list(dict.fromkeys(name for its_kind, _, name in entries if its_kind == kind))
        return []
