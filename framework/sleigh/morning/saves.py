"""Noticing that a day, its examples, its input or a helper has been saved."""

import os
import threading
from collections.abc import Callable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import Self

import watchfiles

from sleigh.adapters.sources import may_use
from sleigh.core.days import Day

_NOT_SOURCE = {"__pycache__", "node_modules", "target", "build", "dist"}
_QUIET_MS = 5  # An editor's save is a few events; they count as one when it has been this quiet.


class Saves:
    """While entered, calls `on_save` from another thread."""

    def __init__(self, day: Day, input_file: Path | None, on_save: Callable[[], None]) -> None:
        self._day = day
        self._own = {path for path in (day.path, day.path.resolve(), day.examples_path, input_file) if path}
        self._on_save = on_save
        self._last_stamps = self._stamps()
        self._helpers: dict[Path, bytes] = {}
        self._ready, self._stop = threading.Event(), threading.Event()
        self._thread = threading.Thread(target=self._watch, daemon=True)
        self._failure: OSError | None = None

    def __enter__(self) -> Self:
        self._thread.start()
        self._ready.wait()
        if self._failure:
            raise self._failure
        return self

    def __exit__(self, *_: object) -> None:
        self._stop.set()
        self._thread.join()

    def _watch(self) -> None:
        try:
            while not self._stop.is_set():
                with suppress(FileNotFoundError):  # A folder went while the watches were being set.
                    self._watch_until_folders_change()
        except OSError as error:
            self._failure = error
        finally:
            self._ready.set()

    def _watch_until_folders_change(self) -> None:
        # Folders, not files: an editor may save by renaming a new file over the old one.
        folders = {folder for root in self._day.code.search_path for folder in _source_folders(root)}
        folders |= {next(filter(Path.is_dir, path.parents)) for path in self._own}
        is_new_watch = self._ready.is_set()
        for changes in watchfiles.watch(
            *folders,
            watch_filter=None,
            recursive=False,
            step=_QUIET_MS,
            debounce=100,
            rust_timeout=50,
            yield_on_timeout=True,
            stop_event=self._stop,
            ignore_permission_denied=True,
        ):
            self._ready.set()
            paths = {Path(name) for _, name in changes}
            helpers = [path for path in paths - self._own if self._is_changed_helper(path)]
            # A save may have come in the moment when no watch was set.
            if helpers or paths & self._own or (is_new_watch and self._stamps() != self._last_stamps):
                self._last_stamps = self._stamps()
                self._on_save()
            is_new_watch = False
            moved = {Path(name) for change, name in changes if change is not watchfiles.Change.modified}
            if any(path in folders or (path.is_dir() and _holds_source(path)) for path in moved):
                return

    def _stamps(self) -> set[tuple[Path, int]]:
        stamps = set()
        for path in self._own:
            with suppress(OSError):
                stamps.add((path, path.stat().st_ctime_ns))
        return stamps

    def _is_changed_helper(self, path: Path) -> bool:
        day = self._day.path
        # Any day may be run or built by way of a Python script.
        is_script = path.suffix == ".py" != day.suffix and not path.name.startswith(".")
        if not (is_script or may_use(day, _content(day), path)):
            return False
        # A day that writes a source file on each run must not set itself off for ever.
        before, self._helpers[path] = self._helpers.get(path), _content(path)
        return before != self._helpers[path]


def _content(path: Path) -> bytes:
    with suppress(OSError):
        return path.read_bytes()
    return b""


def _source_folders(root: Path) -> Iterator[Path]:
    """Leave out environments and the like, which would use up the system's watches."""
    for folder, inside, _ in os.walk(root):
        inside[:] = [name for name in inside if _holds_source(Path(folder, name))]
        yield Path(folder)


def _holds_source(folder: Path) -> bool:
    is_environment = os.path.exists(folder / "pyvenv.cfg")
    return not (folder.name.startswith(".") or folder.name in _NOT_SOURCE or is_environment)
