"""Solving inputs with a day, each in a state that no other input or part has touched."""

import sys
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, nullcontext, suppress
from functools import cached_property
from typing import Any, NamedTuple, Self

from sleigh.core.days import Day
from sleigh.core.results import Outcome
from sleigh.runner.isolation import Worker
from sleigh.runner.process import StepFailed, Wiring

# Slow to import and safe to fork after, so a worker imports them once for all its days.
_SHARED_LIBRARIES = ("collections", "dataclasses", "functools", "re", "typing", "numpy", "sleigh.toolkit")


class HotFunction(NamedTuple):
    own_seconds: float
    seconds: float
    calls: int
    name: str
    file: str
    line: int


class Solver:
    """A day, imported in a worker."""

    def __init__(self, worker: Worker, day: Day, limit: float | None) -> None:
        self._worker = worker
        self._limit = limit
        code = day.code
        self._folders = list(map(str, code.search_path))
        self._functions: list[str] = worker.do(
            "load",
            None if code.builds_on_load else limit,
            file=str(day.path),
            module=code.module,
            package=code.package and str(code.package),
            search_path=self._folders,
            options=None if code.options is None else dict(code.options),
        )

    def has(self, function: str) -> bool:
        return function in self._functions

    def takes(self, keyword: str) -> bool:
        return any(self._params_for(function, {keyword: None}) for function in self._functions)

    def solve(
        self, text: str, parts: Sequence[int], limit: float | None, params: Mapping[str, Any] | None = None
    ) -> Iterator[Outcome]:
        """Yield each part's outcome before the next part starts. `limit` is for each step."""
        written = [part for part in parts if self.has(f"part{part}")]
        given = {function: self._params_for(function, params or {}) for function in self._functions}
        with self._worker.scope():
            parse_seconds = broken = None
            if written:
                try:
                    parse_seconds = self._worker.do("parse", limit, text=text, params=given.get("parse", {}))
                except StepFailed as failed:
                    broken = failed.failure
            for part in parts:
                if broken or part not in written:
                    yield Outcome(part, failure=broken if part in written else None)
                    continue
                with nullcontext() if part == written[-1] else self._worker.scope():
                    try:
                        fields = self._worker.do("solve", limit, part=part, params=given[f"part{part}"])
                    except StepFailed as failed:
                        fields = {"failure": failed.failure}
                yield Outcome(part, parse_seconds=parse_seconds, **fields)

    def profile(self, text: str, part: int) -> list[HotFunction]:
        """The day's own functions in parse and one part, hottest first."""
        with self._worker.scope():
            rows = self._worker.do("profile", text=text, part=part, folders=self._folders)
        return [HotFunction(*row) for row in rows]

    def start_frames(
        self, text: str, params: Mapping[str, Any], limit: float
    ) -> tuple[dict[str, str], float]:
        """Begin the day's `frames`, which uses this solver up. Return its palette and frames a second."""
        self._worker.do("parse", limit, text=text, params=self._params_for("parse", params))
        palette, fps = self._worker.do("start_frames", limit, params=self._params_for("frames", params))
        return palette, fps

    def next_frame(self, limit: float) -> list[str] | None:
        return self._worker.do("next_frame", limit)  # type: ignore[no-any-return]

    def _params_for(self, function: str, params: Mapping[str, Any]) -> dict[str, Any]:
        declared = self._keywords.get(function, []) if params else None
        return {name: value for name, value in params.items() if declared is None or name in declared}

    @cached_property
    def _keywords(self) -> dict[str, list[str] | None]:
        return self._worker.do("keywords", self._limit)  # type: ignore[no-any-return]


class Runner:
    """Solves one day at a time, keeping a worker for each interpreter."""

    def __init__(self, wiring: Wiring) -> None:
        self._wiring = wiring
        self._workers: dict[str, Worker] = {}
        self.cancelled = False

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        for worker in self._workers.values():
            worker.stop()

    def warm_up(self, day: Day) -> None:
        self._worker_for(day).start()

    @contextmanager
    def load(self, day: Day, limit: float | None) -> Iterator[Solver]:
        """Import the day, or raise StepFailed."""
        worker = self._worker_for(day)
        with worker.scope(preload=_libraries_of(day)):
            yield Solver(worker, day, limit)

    def cancel(self) -> None:
        """Make all work raise Cancelled, now and from here on. Safe from any thread."""
        self.cancelled = True
        for worker in list(self._workers.values()):
            worker.cancel()

    def _worker_for(self, day: Day) -> Worker:
        python = day.code.python or sys.executable
        worker = self._workers.setdefault(python, Worker(python, self._wiring))
        if self.cancelled:
            worker.cancel()
        return worker


def _libraries_of(day: Day) -> list[str]:
    imported = set()
    with suppress(OSError), day.path.open(encoding="ascii", errors="replace") as source:
        imported = {"".join(line.split()[1:2]) for line in source if line.startswith(("import ", "from "))}
    return [library for library in _SHARED_LIBRARIES if library in imported or f"{library}.abc" in imported]
