"""What a fork would share with its parent, so that one part could change it for the next. Linux only."""

from __future__ import annotations

import os
from io import FileIO

from sleigh import system
from sleigh.worker.file_use import file_use

own_threads: set[str] = set()
"""The sampler's, which have ended by the time of a fork, though the system may still list them."""


class ForkSafety:
    """Make this before any day is imported, since what is open then is the worker's own."""

    def __init__(self) -> None:
        self._at_start = _shared_things()

    def is_clean(self) -> bool:
        things = _shared_things()
        is_as_at_start = things is not None and things == self._at_start
        return is_as_at_start and not (file_use.has_written or has_children())


def has_children() -> bool:
    if not hasattr(os, "waitid"):  # PyPy lacks it, and `waitpid` would take a child's exit code from the day.
        return any(map(_lists_children, os.listdir("/proc/self/task")))
    try:
        os.waitid(os.P_ALL, 0, os.WEXITED | os.WNOHANG | os.WNOWAIT)
    except ChildProcessError:
        return False
    return True


def _lists_children(thread: str) -> bool:
    try:
        with FileIO(f"/proc/self/task/{thread}/children") as children:
            return bool(children.readall())
    except OSError:
        return True


def has_threads() -> bool:
    return len(threads() - own_threads) > 1


def threads() -> set[str]:
    return set(os.listdir("/proc/self/task")) if system.CAN_FORK else set()


def _shared_things() -> tuple[set[str], int] | None:
    """Return the open files and the number of writable shared mappings, or None if /proc does not tell."""
    try:
        with FileIO("/proc/self/maps") as maps:
            mappings = maps.readall()
        return set(os.listdir("/proc/self/fd")), mappings.count(b"w-s ") + mappings.count(b"wxs ")
    except OSError:
        return None
