"""Noticing that a day, its examples or a helper has been saved."""

import os
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

import watchfiles

from sleigh.core.days import Day

_NOT_SOURCE = {"__pycache__", "node_modules", "target", "build", "dist"}
_QUIET_MS = 5  # An editor's save is a few events; they count as one when it has been this quiet.


@contextmanager
def watch_saves(day: Day, on_save: Callable[[], None]) -> Iterator[None]:
    """Call `on_save` from another thread. No save is missed once this has been entered."""
    ready, stop = threading.Event(), threading.Event()

    def watch() -> None:
        try:
            while not stop.is_set():
                _watch_until_new_folder(day, on_save, ready, stop)
        except OSError as error:
            failures.append(error)
        finally:
            ready.set()

    failures: list[OSError] = []
    thread = threading.Thread(target=watch, daemon=True)
    thread.start()
    try:
        ready.wait()
        if failures:
            raise failures[0]
        yield
    finally:
        stop.set()
        thread.join()


def _watch_until_new_folder(
    day: Day, on_save: Callable[[], None], ready: threading.Event, stop: threading.Event
) -> None:
    # Folders, not files: an editor may save by renaming a new file over the old one.
    roots = {day.path.parent, day.path.resolve().parent, *day.code.search_path}
    folders = {folder for root in roots for folder in _source_folders(root)}
    for changes in watchfiles.watch(
        *folders,
        watch_filter=None,
        recursive=False,
        step=_QUIET_MS,
        debounce=100,
        rust_timeout=50,
        yield_on_timeout=True,
        stop_event=stop,
        ignore_permission_denied=True,
    ):
        ready.set()
        paths = {Path(name) for _, name in changes}
        if any(_matters(day, path) for path in paths):
            on_save()
        if any(path.is_dir() and _holds_source(path) for path in paths - folders):
            return


def _source_folders(root: Path) -> Iterator[Path]:
    """Leave out environments and the like, which would use up the system's watches."""
    for folder, inside, _ in os.walk(root):
        inside[:] = [name for name in inside if _holds_source(Path(folder, name))]
        yield Path(folder)


def _holds_source(folder: Path) -> bool:
    is_environment = os.path.exists(folder / "pyvenv.cfg")
    return not (folder.name.startswith(".") or folder.name in _NOT_SOURCE or is_environment)


def _matters(day: Day, path: Path) -> bool:
    is_code = path.suffix in (".py", ".h", ".hpp", day.path.suffix) and not path.name.startswith(".")
    return path == day.examples_path or is_code
