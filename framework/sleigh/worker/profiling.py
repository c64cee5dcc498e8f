"""Where a solution's own functions spend their time."""

from __future__ import annotations

import cProfile
import os
from collections.abc import Callable


def hot_functions(work: Callable[[], object], folders: list[str]) -> list[tuple[object, ...]]:
    """Return the fields of a `HotFunction` for each function that is written in these folders."""
    profiler = cProfile.Profile(builtins=False)  # Time in C code then counts for the function that called it.
    profiler.runcall(work)
    rows = []
    for entry in profiler.getstats():
        code = entry.code
        if not isinstance(code, str) and any(_is_written_in(code.co_filename, folder) for folder in folders):
            times = entry.inlinetime, entry.totaltime, entry.callcount
            rows.append((*times, code.co_name, code.co_filename, code.co_firstlineno))
    return sorted(rows, reverse=True)


def _is_written_in(file: str, folder: str) -> bool:
    is_library = "site-packages" in file[len(folder) :] or os.path.dirname(file) == os.path.dirname(__file__)
    return file.startswith(os.path.join(folder, "")) and not is_library
