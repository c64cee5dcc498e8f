"""Detecting state that a fork would share with its parent, and so leak from part to part. Linux only."""

from __future__ import annotations

import os
from io import FileIO

from sleigh import system
from sleigh.worker.file_use import file_use

sampler_threads: set[str] = set()
"""The ids of the sampler's threads. They end before any fork, but the system may still list them."""


class ForkSafety:
    """Create this before any day is imported, when all that is open belongs to the worker."""

    def __init__(self) -> None:
        self._at_start = _shared_resources()

    def is_clean(self) -> bool:
        resources = _shared_resources()
        is_unchanged = resources is not None and resources == self._at_start
        return is_unchanged and not (file_use.written or has_children())


def has_children() -> bool:
    if not hasattr(os, "waitid"):  # PyPy lacks it, and `waitpid` would take a child's exit code from the day.
        return any(map(_thread_has_children, os.listdir("/proc/self/task")))
    try:
        os.waitid(os.P_ALL, 0, os.WEXITED | os.WNOHANG | os.WNOWAIT)
    except ChildProcessError:
        return False
    return True


def _thread_has_children(thread: str) -> bool:
    try:
        with FileIO(f"/proc/self/task/{thread}/children") as children:
            return bool(children.readall())
    except OSError:
        return True


def has_threads() -> bool:
    return len(threads() - sampler_threads) > 1


def threads() -> set[str]:
    return set(os.listdir("/proc/self/task")) if system.CAN_FORK else set()


def _shared_resources() -> tuple[set[str], int] | None:
    """Return the open descriptors and the number of writable shared mappings, or None without /proc."""
    try:
        with FileIO("/proc/self/maps") as maps:
            mappings = maps.readall()
        return set(os.listdir("/proc/self/fd")), mappings.count(b"w-s ") + mappings.count(b"wxs ")
    except OSError:
        return None
