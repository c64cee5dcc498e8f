"""The bound on the memory that days may use.

Memory is measured from outside. A limit on the address space would break Go, the JVM and numba, which reserve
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
    """The days that run at once exceed the bound together. This day must run again, alone."""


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
        """`needed_bytes` estimates the step's final size, and is None if its growth has no known end."""
        summary = f"passed the memory bound of {self.most_bytes // MEGABYTE} MB"
        advice = "To allow more, use --memory MB or the setting `memory`."
        if needed_bytes is None or needed_bytes > self._machine_bytes:
            advice = "It was still growing, so look for a way to keep less."
        return Failure(summary, f"{summary}\nIt had {used_bytes // MEGABYTE} MB. {advice}", "out of memory")

    def measure(self, owner: object, pid: int) -> int:
        """Return the bytes used by a process and its descendants. `owner` identifies their runner."""
        used = process_tree_bytes(pid)
        if used + sum(self._used_by_others(owner)) > self.most_bytes:
            used = process_tree_bytes(pid, exactly=True)
        self._in_use[owner], others = used, self._used_by_others(owner)
        if others and max(others) <= used <= self.most_bytes < used + sum(others):
            self.forget(owner)  # The others then have room, and go on.
            raise MemoryContention
        return used

    def is_far_exceeded(self, pid: int) -> bool:
        """A step may grow somewhat past the bound while its stop report is being made."""
        most = min(1.5 * self.most_bytes + _SLACK_BYTES, max(0.75 * self._machine_bytes, self.most_bytes))
        return process_tree_bytes(pid) > most

    def _used_by_others(self, owner: object) -> list[int]:
        return [used for other, used in self._in_use.copy().items() if other is not owner]

    def forget(self, owner: object) -> None:
        self._in_use.pop(owner, None)


def process_tree_bytes(pid: int, *, exactly: bool = False) -> int:
    """Forks share pages. `exactly` counts those pages once, which is slow."""
    import psutil

    total = 0
    with suppress(psutil.Error):
        top = psutil.Process(pid)
        for process in [top, *top.children(recursive=True)]:
            with suppress(psutil.Error):
                memory = process.memory_full_info() if exactly and psutil.LINUX else process.memory_info()
                resident = getattr(memory, "pss", memory.rss) + getattr(memory, "swap", 0)
                total += (psutil.MACOS and _macos_footprint(process.pid)) or resident
    return total


def _macos_footprint(pid: int) -> int:
    """Return a process's memory with the compressed pages, which macOS leaves out of its resident size."""
    import ctypes

    usage = (ctypes.c_uint64 * 12)()  # This is `rusage_info_v0`, whose tenth word is `ri_phys_footprint`.
    return 0 if ctypes.CDLL("/usr/lib/libproc.dylib").proc_pid_rusage(pid, 0, usage) else int(usage[9])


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
