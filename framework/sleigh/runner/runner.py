"""The runner: it starts workers ahead of time, loads days into them, and keeps them for the next day."""

import os
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager, suppress
from functools import partial
from pathlib import Path
from typing import Any, Self

from sleigh import system
from sleigh.core.days import Day
from sleigh.core.errors import SleighError
from sleigh.core.host import Host
from sleigh.core.results import Outcome
from sleigh.core.state import workspace_cache
from sleigh.runner.connection import Connection, RunnerState, StepFailed, Streams
from sleigh.runner.isolation import Worker
from sleigh.runner.loaded_day import LoadedDay
from sleigh.runner.memory import MemoryBound
from sleigh.runner.preload import (
    libraries_of,
    libraries_to_fork_after,
    needs_main_thread,
    slow_libraries_of,
)
from sleigh.runner.progress.monitor import Observer
from sleigh.runner.workdir import Workdir
from sleigh.worker.file_use import fingerprint
from sleigh.worker.venv_link import own_interpreter

_MOST_SPARES = 12


class Runner:
    """Solves one day at a time, and keeps its workers for the next."""

    def __init__(self, host: Host, streams: Streams, shared_bound: MemoryBound | None = None) -> None:
        """Runners that work at the same time share a bound, and must be ready for `MemoryContention`."""
        self._host = host
        self._state = RunnerState(
            streams,
            shared_bound or MemoryBound(host.memory),
            host.service(Prewarm).connect,
            list(map(str, host.plugins.call("sleigh_stand_ins"))),
            can_fork=system.CAN_FORK and not os.environ.get("AOC_NO_FORK"),
        )
        self._workers: dict[tuple[str, Sequence[str], bool], Worker] = {}
        self.cancelled = False

    @property
    def sources(self) -> dict[Path, int | None]:
        """Return the files that the day loaded last has read so far, with their fingerprints at that time."""
        return self._state.sources.copy()

    @property
    def outputs(self) -> set[Path]:
        """Return the files that it has written."""
        return self._state.outputs.copy()

    @property
    def opens_debugger(self) -> bool:
        return self._state.streams.post_mortem

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        for worker in self._workers.values():
            worker.close()

    def warm_up(self, day: Day, like: "Runner | None" = None) -> None:
        """Start a process for the day, or as many as the runner `like` has needed."""
        needed = max((worker.processes_needed for worker in like._workers.values()), default=1) if like else 1
        self._worker_for(day).prespawn(min(needed, _MOST_SPARES))

    @contextmanager
    def observing(self, observer: Observer) -> Iterator[None]:
        """Inside this, a step that takes over a second is told of, and then None when it ends.

        If a step of the user's own day is stopped, its failure says where it was.
        """
        before, self._state.observer = self._state.observer, observer
        try:
            yield
        finally:
            self._state.observer = before

    @contextmanager
    def load(
        self,
        day: Day,
        limit: float | None = None,
        *,
        private: bool = True,
        first_input: Callable[[], str] | None = None,
    ) -> Iterator[LoadedDay]:
        """Import the day, or raise StepFailed. Unless `private` is false, it works in a folder of its own.

        `first_input` serves an import that calls `sleigh.input`. By default that gets the user's input.
        """
        worker, first_input = self._worker_for(day), first_input or partial(self._host.input, day.puzzle)
        # An adapter may hand the day's file to another program, and never open it.
        self._state.sources = {day.path: fingerprint(day.path)} if day.path.is_file() else {}
        self._state.outputs = set()
        self._state.is_own_day = day.is_own
        saved_folder = workspace_cache(self._host.workspace) / "saved" / "{}-{:02}".format(*day.puzzle)
        workdir = Workdir(saved_folder, self._note_source, is_private=private)
        with ExitStack() as stack:
            stack.callback(workdir.remove)
            # The day is imported again for the real input, and its libraries need not be.
            if private and self._state.can_fork and (libraries := slow_libraries_of(day)):
                stack.enter_context(worker.scope())
                worker.do("preload", limit, libraries=libraries)
            stack.enter_context(worker.scope())
            yield LoadedDay(worker, day, limit, workdir, first_input)

    def _note_source(self, file: Path) -> None:
        self._state.note_file("read", (file, fingerprint(file)))

    def solve(
        self,
        day: Day,
        text: str,
        parts: Sequence[int],
        limit: float | None,
        params: Mapping[str, Any] | None = None,
    ) -> list[Outcome]:
        """Load a day for just this input. If it cannot be loaded, each part has that failure."""
        try:
            with self.load(day, limit) as loaded:
                return list(loaded.solve(text, parts, limit, params))
        except StepFailed as failed:
            return [Outcome(part, failure=failed.failure) for part in parts]

    def cancel(self) -> None:
        """Make all work raise Cancelled, now and from here on. Safe from any thread."""
        self.cancelled = True
        for worker in list(self._workers.values()):
            worker.cancel()

    def _worker_for(self, day: Day) -> Worker:
        python = day.code.python or own_interpreter()
        if (
            self._state.can_fork
        ):  # The thread that forks becomes the child's main thread, and keeps its large stack.
            kind = python, libraries_to_fork_after(day), False
        else:
            kind = python, libraries_of(day), needs_main_thread(day)
        worker = self._workers.setdefault(kind, Worker(*kind, self._state))
        if self.cancelled:
            worker.cancel()
        return worker


class Prewarm:
    def __init__(self, host: Host) -> None:
        self._host = host
        self._waiting: dict[tuple[str, Streams], Connection] = {}

    def start(self) -> None:
        with suppress(SleighError):  # The run reports it.
            python = (self._host.workspace and self._host.workspace.python) or own_interpreter()
            self._waiting[python, Streams()] = Connection(python, Streams())

    def connect(self, python: str, streams: Streams) -> Connection:
        """Return the waiting worker if it is of the right kind, else a new one."""
        waiting = self._waiting.pop((python, streams), None)
        return waiting or Connection(python, streams)

    def close(self) -> None:
        while self._waiting:
            self._waiting.popitem()[1].kill(has_run_a_day=False)
