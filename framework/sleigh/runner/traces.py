"""Following a loaded day on disk: which leftovers it uses, and which new ones it makes.

The worker's journal names what the day touches. For what C code or another program does unannounced, the
files near the day are compared before and after, and their times of last access show which were read.
"""

import os
import shutil
import tempfile
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from sleigh.core.host import Host
from sleigh.core.storage import is_writable
from sleigh.runner import private_folder
from sleigh.runner.leftovers import Leftover, Leftovers
from sleigh.worker import journal
from sleigh.worker.journal import is_folder, stamp

_OWNED = "owned"  # This entry of a journal names a private folder, for whoever clears up after a kill.
_LISTED = "listed"
_CODE = (".py", ".pyc")
_EDITED_BY_PEOPLE = (*_CODE, ".toml", ".md", ".ipynb", ".swp", "~")
_WRITTEN_BY_PYTHON = {journal.UPDATE, journal.APPEND, journal.REPLACE}


class _Entry(NamedTuple):
    touch: str
    path: Path
    before: str | None


class Traces:
    def __init__(self, host: Host, near: Iterable[Path]) -> None:
        self.leftovers = host.service(Leftovers)
        self.leftovers.refresh()
        _clear_up_after_kills(folder := host.state_folder / "journals", self.leftovers)
        folder = folder if is_writable(folder) else Path(tempfile.gettempdir())
        self.journal = folder / f"sleigh-{os.getpid()}-{os.urandom(4).hex()}.journal"
        self._near = {Path(os.path.realpath(folder)) for folder in near}
        self._left = self.leftovers.files  # They are as the input found them, whatever other days do since.
        self._position = 0
        self._of_import: list[_Entry] = []
        self._of_input: list[_Entry] = []
        self._used_on_import: list[Path] = []
        self._stamps = self._stamps_nearby()
        self._absent_at_first: set[Path] = set()
        self._unread: list[Path] = []
        self.has_left_any = False

    def own(self, folder: Path) -> None:
        with suppress(OSError):
            journal.add(str(self.journal), _OWNED, str(folder))

    def end_import(self) -> None:
        """What the import alone has written holds nothing of any input, unless it has used a leftover."""
        self._of_import = self._new_entries()
        changed = self._changes(self._of_import)
        self._absent_at_first = {path for path, leftover in changed.items() if leftover.is_made}
        self._used_on_import = list(self._used_in(self._of_import))
        if self._used_on_import and changed:
            self.leftovers.add(changed)

    def begin_input(self) -> None:
        imported = [entry.path for entry in self._of_import if entry.touch == journal.NAME]
        companions = (Path(name) for path in imported for name in journal.companions(str(path)))
        named = (*self._absent_at_first, *companions, *(entry.path for entry in self._of_import))
        self._stamps = self._stamps_nearby() | {path: stamp(path) for path in named}
        self._left, self._of_input, self._unread = self.leftovers.files, [], []
        for path in self.opaque_files():
            with suppress(OSError):
                os.utime(path, ns=(0, path.stat().st_mtime_ns))
                self._unread += [] if path.stat().st_atime_ns else [path]

    def opaque_files(self) -> list[Path]:
        return [path for path, leftover in self.leftovers.files.items() if leftover.is_opaque]

    def used(self) -> list[Path]:
        """Return the leftovers of earlier runs that have had a say in this input so far."""
        self._of_input += self._new_entries()
        used = {*self._used_on_import, *self._used_in(self._of_input)}
        replaced = {entry.path for entry in self._of_input if entry.touch == journal.REPLACE}
        for path in set(self._unread) - replaced:
            with suppress(OSError):
                used |= {path} if path.stat().st_atime_ns else set()
        return sorted(used)

    def end_input(self, clean_answers: Sequence[str] = ()) -> None:
        self._of_input += self._new_entries()
        if changed := self._changes([*self._of_import, *self._of_input]):
            self.has_left_any = True
            self.leftovers.add(changed, clean_answers)

    def close(self) -> None:
        with suppress(OSError):
            self.journal.unlink()

    def _used_in(self, entries: Sequence[_Entry]) -> Iterator[Path]:
        left = self._left
        touches: dict[Path, list[_Entry]] = {}
        for entry in entries:
            touches.setdefault(entry.path, []).append(entry)
            if entry.touch == journal.LIST:
                for path in (path for path in left if path.parent == entry.path and stamp(path)):
                    touches.setdefault(path, []).append(_Entry(_LISTED, path, left[path].stamp))
        for path, (first, *later) in touches.items():
            kinds = [entry.touch for entry in (first, *later)]
            is_left = path in left and first.before == left[path].stamp
            if is_left and (_LISTED in kinds if is_folder(left[path].stamp) else _depends_on_content(kinds)):
                yield path

    def _changes(self, entries: Sequence[_Entry]) -> dict[Path, Leftover]:
        named = (str(entry.path) for entry in entries if entry.touch == journal.NAME)
        companions = (Path(name) for each in named for name in journal.companions(each))
        stamps: dict[Path, str | None] = dict.fromkeys([*self._stamps_nearby(), *companions])
        stamps |= {entry.path: entry.before for entry in reversed(entries)} | self._stamps
        # The import may have been repeated between two inputs.
        stamps |= {entry.path: entry.before for entry in reversed(self._of_input) if entry.path in self._left}
        return _leftovers_among(stamps, entries, self._left, self._absent_at_first)

    def _stamps_nearby(self) -> dict[Path, str | None]:
        stamps: dict[Path, str | None] = {}
        for folder in self._near:
            with suppress(OSError):
                names = (name for name in os.listdir(folder) if not name.endswith(_EDITED_BY_PEOPLE))
                stamps |= {folder / name: stamp(folder / name) for name in names}
        return stamps

    def _new_entries(self) -> list[_Entry]:
        entries, self._position = _read(self.journal, self._position)
        return [entry for entry in entries if entry.touch != _OWNED]


def _depends_on_content(touches: list[str]) -> bool:
    """A day may add to a log, or look for an old picture in order to replace it, and learn nothing."""
    telling = next((touch for touch in touches if touch not in (journal.LOOK, _LISTED, journal.APPEND)), None)
    return telling != journal.REPLACE if telling else set(touches) != {journal.APPEND}


def _leftovers_among(
    stamps: Mapping[Path, str | None],
    entries: Sequence[_Entry],
    known: Mapping[Path, Leftover],
    absent: set[Path],
) -> dict[Path, Leftover]:
    """Return the files that no longer have these stamps. Of folders, only those that runs made count."""
    written = {entry.path for entry in entries if entry.touch in _WRITTEN_BY_PYTHON}
    changed = {}
    for path, before in stamps.items():
        now, earlier = stamp(path), known.get(path)
        is_made = not before or path in absent or (earlier is not None and earlier[:2] == (before, True))
        is_tools = path.suffix in _CODE or path.name.startswith(("__pycache__", private_folder.PREFIX))
        if now and now != before and not is_tools and (is_made or not is_folder(now)):
            changed[path] = Leftover(now, is_made, path not in written and not is_folder(now))
    return changed


def _read(file: Path, position: int = 0) -> tuple[list[_Entry], int]:
    with suppress(OSError), file.open("rb") as stream:
        stream.seek(position)
        entries = [_Entry(touch, Path(name), before) for touch, name, before in journal.entries(stream)]
        return entries, stream.tell()
    return [], position


def _clear_up_after_kills(folder: Path, leftovers: Leftovers) -> None:
    """A journal whose process has gone tells what that run may have written, and where its folder lies."""
    for file in folder.glob("sleigh-*.journal"):
        if (pid := int(file.name.split("-")[1])) != os.getpid():
            import psutil

            if psutil.pid_exists(pid):
                continue
            entries, _ = _read(file)
            for path in (entry.path for entry in entries if entry.touch == _OWNED):
                if path.name.startswith(private_folder.PREFIX):
                    shutil.rmtree(path, ignore_errors=True)
            writes = [entry for entry in entries if entry.touch in (*_WRITTEN_BY_PYTHON, journal.NAME)]
            stamps = {entry.path: entry.before for entry in reversed(writes)}
            leftovers.add(_leftovers_among(stamps, writes, leftovers.files, set()))
            with suppress(OSError):
                file.unlink()
