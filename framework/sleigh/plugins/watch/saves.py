"""Noticing that a day, or anything that it uses, has changed.

The files are polled. The system's notifications would be cheaper, but they miss files behind a link, in a new
folder, or on a drive that is shared with Windows or a container.
"""

import os
import threading
import time
from collections import Counter
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Self

from sleigh import Day, Runner
from sleigh.adapting import files_under, fingerprint, is_another_day, is_inert
from sleigh.terminal import short_path, warn

_QUICK_SECONDS, _SLOW_SECONDS = 0.01, 0.2
_IDLE_SHARE = 20  # A thread sleeps this many times as long as its last poll took.
_COARSEST_CLOCK_SECONDS = 2.5  # Some file systems give two saves within this time the same stamp.
_LONGEST_STREAK = 3

_Stamp = tuple[float, int, int, int] | None


class Saves:
    """While entered, calls `on_save` from other threads."""

    def __init__(self, day: Day, inputs: list[Path], on_save: Callable[[], None]) -> None:
        self._day = day
        self._own = {path for path in (day.path, day.examples_path, *inputs) if path}
        self._on_save = on_save
        self._lock = threading.RLock()
        self._stop = threading.Event()
        self._runner: Runner | None = None
        self._is_running = False
        self._used: set[Path] = set()
        self._changed_in_run: set[Path] = set()
        self._streaks: Counter[Path] = Counter()
        self.outputs: set[Path] = set()
        """The files that the runs write themselves, which must not trigger the next run."""
        self._stamps: dict[Path, _Stamp] = {}
        self._fingerprints: dict[Path, int | None] = {}
        self._helpers = self._find_helpers()
        for path in self._own | self._helpers:
            self._poll_file(path)

    def __enter__(self) -> Self:
        for files, seconds in (
            (lambda: self._own, _QUICK_SECONDS),
            (self._source_files, _QUICK_SECONDS),
            (self._all_helpers, _SLOW_SECONDS),
        ):
            threading.Thread(target=self._poll, args=[files, seconds], daemon=True).start()
        return self

    def __exit__(self, *_: object) -> None:
        self._stop.set()

    def run_begins(self, runner: Runner) -> None:
        with self._lock:
            self._runner, self._used, self._is_running = runner, set(), True

    def run_ends(self) -> None:
        """Poll once more, so that the run's own changes are not taken for saves."""
        if self._poll_files(self._source_files() | (set() if self._day.is_module else self._all_helpers())):
            self._on_save()
        with self._lock:
            self._streaks = Counter({path: self._streaks[path] + 1 for path in self._changed_in_run})
            self._is_running, self._changed_in_run = False, set()

    def _poll(self, files: Callable[[], Iterable[Path]], least_seconds: float) -> None:
        seconds = least_seconds
        while not self._stop.wait(seconds):
            started = time.thread_time()
            if self._poll_files(files()):
                self._on_save()
            seconds = max(least_seconds, _IDLE_SHARE * (time.thread_time() - started))

    def _source_files(self) -> set[Path]:
        """Return the files that the day has read, and record their fingerprints as of that reading."""
        with self._lock:
            sources = self._runner.sources if self._runner else {}
            for path in sources.keys() - self._used - self._own:
                self._fingerprints[path], self._stamps[path] = sources[path], None
            self._used = set(sources)
            return self._used - self._own

    def _all_helpers(self) -> set[Path]:
        """Scan for the files that the day might use. Files deleted since the last scan count too."""
        before, self._helpers = self._helpers, self._find_helpers()
        return before | self._helpers

    def _find_helpers(self) -> set[Path]:
        day = self._day
        files = (
            path for path in files_under(day.code.search_path) if path.suffix == ".py" or not day.is_module
        )
        return {path for path in files if not (is_inert(path) or is_another_day(day.path, path))}

    def _poll_files(self, paths: Iterable[Path]) -> list[Path]:
        changed = [path for path in paths if self._poll_file(path)]
        with self._lock:
            written = self._runner.outputs if self._runner else set()
            for path in changed:
                if path not in self._own and path not in written:
                    self._detect_output(path)
            outputs = (written | self.outputs) - self._own
            return [path for path in changed if path not in outputs]

    def _detect_output(self, path: Path) -> None:
        """A build may write beside its sources, so a file that changes in run after run is an output."""
        if self._is_running and path.suffix != self._day.path.suffix and path not in self.outputs:
            self._changed_in_run.add(path)
            if self._streaks[path] + 1 >= _LONGEST_STREAK:
                self.outputs.add(path)
                warn(f"{short_path(path)} changes in every run, so it is no longer watched.")

    def _poll_file(self, path: Path) -> bool:
        """Record the file's state, and return whether it has changed."""
        with self._lock:
            stamp, before = _stamp(path), self._stamps.get(path)
            if stamp and stamp == before and abs(time.time() - stamp[0]) > _COARSEST_CLOCK_SECONDS:
                return False
            now, then = fingerprint(path), self._fingerprints.get(path)
            self._stamps[path], self._fingerprints[path] = stamp, now
            # People save their day unchanged to run it again.
            return now != then or (path == self._day.path and stamp != before)


def _stamp(path: Path) -> _Stamp:
    try:
        status = os.stat(path)
    except (OSError, ValueError):
        return None
    return status.st_mtime, status.st_ctime_ns, status.st_size, status.st_ino
