"""Telling whether a program took the input that it was given. If it did not, its answer is to another."""

from __future__ import annotations

import os
from collections.abc import Callable, Iterable
from contextlib import suppress
from pathlib import Path

from sleigh.adapting import Refusal

from .launching import Run


class Evidence:
    """A file's time of last access is set far back, and the system moves it on when the file is read."""

    def __init__(self, input_file: Path, copies: Iterable[Path] = ()) -> None:
        self._log = Path(f"{input_file}.log")
        self._files = [input_file, *copies]
        self._reset()
        for file in self._files:
            file.read_bytes()
        self.is_reliable = self.files_read() == self._files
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

    def shows_input_taken(self, run: Run, run_on_nothing: Callable[[], Run]) -> bool:
        if run.has_read_stdin or self.logged("served"):
            return True
        if self.is_reliable:
            return bool(self.files_read())
        other = run_on_nothing()
        return other.code != run.code or _without_times(other) != _without_times(run)


def _without_times(run: Run) -> list[str]:
    return [line for line in run.out if not any(map(str.isdigit, line.partition(".")[2][:1]))]


def not_taken(advice: str, own_files: list[str]) -> Refusal:
    instead = f", but {own_files[0]}" if own_files else ""
    return Refusal(
        f"the program did not read the input that Sleigh gave it{instead}\n{advice}", "input not read"
    )
