"""Where a solution's own functions spend their time. This runs in the worker, beside the day."""

from __future__ import annotations

import cProfile
import os
import threading
import time
from contextlib import suppress
from typing import Any, NamedTuple

from sleigh.adapting import interrupt


class HotFunction(NamedTuple):
    own_seconds: float
    seconds: float
    calls: int
    name: str
    file: str
    line: int


def hot_functions(
    day: Any, text: str, steps: dict[str, dict[str, Any]], folders: list[str], seconds: float | None
) -> list[Any]:
    """Profile the steps for at most `seconds`. Return a row for each function that is in `folders`."""
    profiler = cProfile.Profile(builtins=False)  # Time in C code then counts for the function that called it.
    stats_at_stop = _stop_after(seconds, profiler) if seconds else []
    data = text
    with suppress(KeyboardInterrupt):
        for name, params in steps.items():
            data = profiler.runcall(getattr(day, name), data, **params)
    rows = []
    for entry in stats_at_stop or profiler.getstats():
        code = entry.code
        if not isinstance(code, str) and any(_is_own_code(code.co_filename, folder) for folder in folders):
            times = entry.inlinetime, entry.totaltime, entry.callcount
            rows.append((*times, code.co_name, code.co_filename, code.co_firstlineno))
    return sorted(rows, reverse=True)


def _stop_after(seconds: float, profiler: cProfile.Profile) -> list[Any]:
    """Return a list that is filled with the stats just before the interrupt, which would distort them."""
    this_thread, is_waiting, entries = threading.get_ident(), threading.Lock(), list[Any]()

    def wait() -> None:
        is_waiting.release()
        time.sleep(seconds)
        profiler.disable()
        entries.extend(profiler.getstats())
        interrupt(this_thread)

    is_waiting.acquire()
    threading.Thread(target=wait, daemon=True).start()
    is_waiting.acquire()  # From Python 3.12 the profiler would record that thread's start.
    return entries


def _is_own_code(file: str, folder: str) -> bool:
    is_library = "site-packages" in file[len(folder) :] or f"sleigh{os.sep}worker" in file
    return file.startswith(os.path.join(folder, "")) and not is_library
