"""The runner: it starts workers ahead of time, loads days into them, and keeps them for the next day."""

import os
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import AbstractContextManager, ExitStack, contextmanager, suppress
from functools import partial
from pathlib import Path
from typing import Any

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
from sleigh.runner.preload import libraries_of, libraries_to_fork_after, needs_main_thread, slow_libraries_of
from sleigh.runner.progress.monitor import Observer
from sleigh.runner.workdir import Workdir
from sleigh.worker.file_use import fingerprint
from sleigh.worker.venv_link import own_interpreter

_MOST_SPARES = 12


class Runner(AbstractContextManager["Runner"]):
    """Solves one day at a time, and keeps its workers for the next. Use it in `with`, or call `close`."""

    def __init__(self, host: Host, streams: Streams, shared_bound: MemoryBound | None = None) -> None:
        # Runners that work at the same time share a bound, and their callers handle `MemoryContention`.
        self._host = host
        self._state = RunnerState(
            streams,
            shared_bound or MemoryBound(host.memory),
            host.service(Prewarm).connect,
            list(map(str, host.plugins.call("sleigh_stand_ins"))),
            can_fork=system.CAN_FORK and not os.environ.get("AOC_NO_FORK"),
        )
        self._workers: dict[tuple[str, Sequence[str], bool], Worker] = {}
        self._cancelled = False

    @property
    def sources(self) -> dict[Path, int | None]:
        """The files that the last loaded day has read so far, with their fingerprints at that time."""
        return self._state.sources.copy()

    @property
    def outputs(self) -> set[Path]:
        """The files that the last loaded day has written."""
        return self._state.outputs.copy()

    @property
    def opens_debugger(self) -> bool:
        return self._state.streams.post_mortem

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        """Stop all the workers."""
        for worker in self._workers.values():
            worker.close()

    def warm_up(self, day: Day, like: "Runner | None" = None) -> None:
        """Start a worker for the day early. With `like`, start as many as that other runner needed."""
        needed = max((worker.processes_needed for worker in like._workers.values()), default=1) if like else 1
        self._worker_for(day).prespawn(min(needed, _MOST_SPARES))

    @contextmanager
    def observing(self, observer: Observer) -> Iterator[None]:
        """Within the block, `observer` gets the `Progress` of a step that takes over a second, then None.

        If a step of the user's own day is stopped, its failure says
        [where it was](../stuck.md#a-part-that-does-not-end).
        """
        previous, self._state.observer = self._state.observer, observer
        try:
            yield
        finally:
            self._state.observer = previous

    @contextmanager
    def load(
        self,
        day: Day,
        limit: float | None = None,
        *,
        private: bool = True,
        first_input: Callable[[], str] | None = None,
    ) -> Iterator[LoadedDay]:
        """Import the day for the block and give a `LoadedDay`, or raise `StepFailed`.

        Each input runs in a [temporary folder](days.md#files-that-a-day-writes), unless `private` is false.
        An import that calls `sleigh.input` gets `first_input()`, which by default is the user's input.
        """
        worker, first_input = self._worker_for(day), first_input or partial(self._host.input, day.puzzle)
        # An adapter may hand the day's file to another program, and never open it.
        self._state.sources = {day.path: fingerprint(day.path)} if day.path.is_file() else {}
        self._state.outputs = set()
        self._state.is_own_day = day.is_own
        saved_folder = workspace_cache(self._host.workspace) / "saved" / "{}-{:02}".format(*day.puzzle)
        workdir = Workdir(saved_folder, self._record_source, is_private=private)
        with ExitStack() as stack:
            stack.callback(workdir.remove)
            # The day is imported again for the real input. This outer scope keeps its libraries loaded.
            if private and self._state.can_fork and (libraries := slow_libraries_of(day)):
                stack.enter_context(worker.scope())
                worker.do("preload", limit, libraries=libraries)
            stack.enter_context(worker.scope())
            yield LoadedDay(worker, day, limit, workdir, first_input)

    def solve(
        self,
        day: Day,
        text: str,
        parts: Sequence[int],
        limit: float | None,
        params: Mapping[str, Any] | None = None,
    ) -> list[Outcome]:
        """Load a day and return its outcomes for one input. If the import fails, every part fails."""
        try:
            with self.load(day, limit) as loaded:
                return list(loaded.solve(text, parts, limit, params))
        except StepFailed as failed:
            return [Outcome(part, failure=failed.failure) for part in parts]

    def cancel(self) -> None:
        """Make current and later work raise `Cancelled`. This is safe from any thread."""
        self._cancelled = True
        for worker in list(self._workers.values()):
            worker.cancel()

    def _record_source(self, file: Path) -> None:
        self._state.record_file("read", (file, fingerprint(file)))

    def _worker_for(self, day: Day) -> Worker:
        python = day.code.python or own_interpreter()
        if self._state.can_fork:
            # The thread that forks becomes the child's main thread, and keeps its large stack.
            key = python, libraries_to_fork_after(day), False
        else:
            key = python, libraries_of(day), needs_main_thread(day)
        worker = self._workers.setdefault(key, Worker(*key, self._state))
        if self._cancelled:
            worker.cancel()
        return worker


class Prewarm:
    """Starts a worker early, so that its interpreter starts while Sleigh imports the command."""

    def __init__(self, host: Host) -> None:
        self._host = host
        self._waiting: dict[tuple[str, Streams], Connection] = {}

    def start(self) -> None:
        with suppress(SleighError):  # The run itself reports the error.
            python = (self._host.workspace and self._host.workspace.python) or own_interpreter()
            self._waiting[python, Streams()] = Connection(python, Streams())

    def connect(self, python: str, streams: Streams) -> Connection:
        """Return the waiting worker if its interpreter and streams match, else a new one."""
        waiting = self._waiting.pop((python, streams), None)
        return waiting or Connection(python, streams)

    def close(self) -> None:
        while self._waiting:
            self._waiting.popitem()[1].kill(has_run_a_day=False)
