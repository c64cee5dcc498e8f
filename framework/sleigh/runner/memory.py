"""The bound on the memory that days may use.

It is measured from outside. A limit on the address space would break Go, the JVM and numba, which reserve
far more than they touch.
"""

from collections.abc import Iterator
from contextlib import suppress
from functools import cached_property
from pathlib import Path

from sleigh import system
from sleigh.core.results import Failure

MEGABYTE = 2**20
_SLACK_BYTES = 256 * MEGABYTE


class MemoryContention(Exception):
    """The days that run at once pass the bound together. This one is to run again, alone."""


class MemoryBound:
    """One bound serves all the days that run at the same time."""

    def __init__(self, megabytes: int | None) -> None:
        self._megabytes = megabytes
        self._in_use: dict[object, int] = {}

    @cached_property
    def _machine_bytes(self) -> int:
        return min([system.machine_bytes(), *_container_limits()])

    @cached_property
    def most_bytes(self) -> int:
        return self._megabytes * MEGABYTE if self._megabytes else self._machine_bytes // 2

    def failure(self, used_bytes: int, needed_bytes: float | None) -> Failure:
        """`needed_bytes` is what the step would take in the end, or None if no end is in sight."""
        summary = f"passed the memory bound of {self.most_bytes // MEGABYTE} MB"
        advice = "To allow more, use --memory MB or the setting `memory`."
        if needed_bytes is None or needed_bytes > self._machine_bytes:
            advice = "It was still growing, so look for a way to keep less."
        return Failure(summary, f"{summary}\nIt had {used_bytes // MEGABYTE} MB. {advice}", "out of memory")

    def measure(self, user: object, pid: int) -> int:
        """Measure a process and its descendants. A user is one of the things that run at the same time."""
        used = tree_bytes(pid)
        if used + sum(self._others_than(user)) > self.most_bytes:
            used = tree_bytes(pid, exactly=True)
        self._in_use[user], others = used, self._others_than(user)
        if others and max(others) <= used <= self.most_bytes < used + sum(others):
            self.forget(user)  # The others then have room, and go on.
            raise MemoryContention
        return used

    def is_far_past(self, pid: int) -> bool:
        """A step may grow a little more while it is being looked at."""
        most = min(1.5 * self.most_bytes + _SLACK_BYTES, max(0.75 * self._machine_bytes, self.most_bytes))
        return tree_bytes(pid) > most

    def _others_than(self, user: object) -> list[int]:
        return [used for other, used in self._in_use.copy().items() if other is not user]

    def forget(self, user: object) -> None:
        self._in_use.pop(user, None)


def tree_bytes(pid: int, *, exactly: bool = False) -> int:
    """Forks share pages. Counting those once is slow, so it is done only where it matters."""
    import psutil

    total = 0
    with suppress(psutil.Error):
        top = psutil.Process(pid)
        for process in [top, *top.children(recursive=True)]:
            with suppress(psutil.Error):
                memory = process.memory_full_info() if exactly and psutil.LINUX else process.memory_info()
                resident = getattr(memory, "pss", memory.rss) + getattr(memory, "swap", 0)
                total += system.footprint_bytes(process.pid) or resident
    return total


def _container_limits() -> Iterator[int]:
    """Yield the limit of our control group and of each one above it, in either version of cgroups."""
    with suppress(OSError, ValueError):
        for line in Path("/proc/self/cgroup").read_text().splitlines():
            _, controllers, group = line.split(":", 2)
            if controllers in ("", "memory"):
                file = "memory.limit_in_bytes" if controllers else "memory.max"
                for folder in (Path(group), *Path(group).parents):
                    with suppress(OSError, ValueError):
                        yield int(Path(f"/sys/fs/cgroup/{controllers}/{folder}/{file}").read_text())
