"""Solving inputs with a day, each in a state that no other input or part has touched."""

import sys
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, nullcontext, suppress
from functools import cached_property
from pathlib import Path
from typing import Any, NamedTuple, Self

from sleigh.core.app import App
from sleigh.core.days import Day
from sleigh.core.results import WHOLE, Outcome
from sleigh.runner.isolation import Worker
from sleigh.runner.memory import MemoryBound
from sleigh.runner.process import StepFailed, Supervision, Wiring

# These are slow to import and safe to fork after. A day gets the worker that has the first set which meets
# its needs, so what it finds imported never depends on the days before it.
_COMMON = ("collections", "functools", "re", "typing", "sleigh.toolkit")
_PRELOADS = ((), _COMMON, (*_COMMON, "numpy"))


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
        given = self._by_function(params or {})
        with self._worker.scope():
            shared, broken = dict[str, float](), None
            if written:
                try:
                    shared = self._worker.do("parse", limit, text=text, params=given.get("parse", {}))
                except StepFailed as failed:
                    broken = failed.failure
            for part in parts:
                if broken or part not in written:
                    yield Outcome(part, failure=broken if part in written else None)
                    continue
                is_state_needed_again = part != written[-1] and WHOLE not in shared
                with self._worker.scope() if is_state_needed_again else nullcontext():
                    try:
                        fields = self._worker.do("solve", limit, part=part, params=given[f"part{part}"])
                    except StepFailed as failed:
                        fields = {"failure": failed.failure}
                has_time = "answer" in fields or WHOLE not in shared
                yield Outcome(
                    part, **fields | {"times": shared | fields.get("times", {}) if has_time else {}}
                )

    def profile(self, text: str, part: int, params: Mapping[str, Any]) -> list[HotFunction]:
        """The day's own functions in parse and one part, hottest first."""
        with self._worker.scope():
            rows = self._worker.do(
                "profile", text=text, part=part, params=self._by_function(params), folders=self._folders
            )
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

    def _by_function(self, params: Mapping[str, Any]) -> dict[str, dict[str, Any]]:
        return {function: self._params_for(function, params) for function in self._functions}

    def _params_for(self, function: str, params: Mapping[str, Any]) -> dict[str, Any]:
        declared = self._keywords.get(function, []) if params else None
        return {name: value for name, value in params.items() if declared is None or name in declared}

    @cached_property
    def _keywords(self) -> dict[str, list[str] | None]:
        return self._worker.do("keywords", self._limit)  # type: ignore[no-any-return]


class Runner:
    """Solves one day at a time, and keeps its workers for the next."""

    def __init__(self, app: App, wiring: Wiring) -> None:
        self._supervision = Supervision(wiring, app.service(MemoryBound))
        self._workers: dict[tuple[str, Sequence[str]], Worker] = {}
        self.cancelled = False

    @property
    def sources(self) -> dict[Path, int | None]:
        """The files that the day loaded last has read so far, with their fingerprints at that time."""
        return self._supervision.sources.copy()

    @property
    def outputs(self) -> set[Path]:
        """The files that it has written."""
        return self._supervision.outputs.copy()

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
        self._supervision.sources, self._supervision.outputs = {}, set()
        with worker.scope():
            yield Solver(worker, day, limit)

    def cancel(self) -> None:
        """Make all work raise Cancelled, now and from here on. Safe from any thread."""
        self.cancelled = True
        for worker in list(self._workers.values()):
            worker.cancel()

    def _worker_for(self, day: Day) -> Worker:
        kind = day.code.python or sys.executable, _preload_for(day)
        worker = self._workers.setdefault(kind, Worker(*kind, self._supervision))
        if self.cancelled:
            worker.cancel()
        return worker


def _preload_for(day: Day) -> Sequence[str]:
    imported = set()
    with suppress(OSError), day.path.open(encoding="ascii", errors="replace") as source:
        imported = {"".join(line.split()[1:2]) for line in source if line.startswith(("import ", "from "))}
    wanted = {library for library in _PRELOADS[-1] if imported & {library, f"{library}.abc"}}
    return next(preload for preload in _PRELOADS if wanted.issubset(preload))
