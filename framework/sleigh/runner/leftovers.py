"""The record of leftovers: the files that runs have written, and that nobody has changed since."""

import json
import threading
from collections.abc import Iterable, Mapping
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from sleigh.core.errors import SleighError
from sleigh.core.host import Host
from sleigh.core.storage import locked, write_atomically
from sleigh.worker.journal import stamp

_FORMAT = 1
_MOST_CLEAN_ANSWERS = 500


class Leftover(NamedTuple):
    stamp: str
    is_made: bool
    """Whether a run made the file, as opposed to changing one of the user's."""
    is_opaque: bool
    """Whether C code or another program wrote it, and so may also read it unseen."""


class Leftovers:
    """One record serves all the days of a workspace, since they share its folders."""

    def __init__(self, host: Host) -> None:
        self._file = host.state_folder / "leftovers.json"
        self._lock = threading.RLock()
        self.files: dict[Path, Leftover] = {}
        self.clean_answers: list[str] = []
        """These are hashes of the answers that were reached with no leftover, with their input and code."""

    def refresh(self) -> None:
        """Take in what other processes have recorded. What could not be saved is still remembered."""
        with self._lock:
            known = list(self.files.items())
            with suppress(OSError, ValueError, KeyError, TypeError):
                saved = json.loads(self._file.read_bytes())
                known += [(Path(name), Leftover(*fields)) for name, fields in saved["files"].items()]
                self.clean_answers = list(dict.fromkeys([*saved["clean_answers"], *self.clean_answers]))
            self.files = {path: leftover for path, leftover in known if leftover.stamp == stamp(path)}

    def add(self, files: Mapping[Path, Leftover], clean_answers: Iterable[str] = ()) -> None:
        with self._lock:
            self.files = self.files | dict(files)
            self.clean_answers = [*self.clean_answers, *clean_answers]
        with suppress(SleighError), locked(self._file):  # A read-only home keeps no day from running.
            self.refresh()
            record = {
                "format": _FORMAT,
                "files": {str(path): leftover for path, leftover in self.files.items()},
                "clean_answers": self.clean_answers[-_MOST_CLEAN_ANSWERS:],
            }
            write_atomically(self._file, json.dumps(record).encode(), durable=False)
