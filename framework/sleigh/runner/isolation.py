"""A worker whose state can be saved and restored.

Where forking is safe, a saved state is a waiting parent process. Elsewhere, and after a crash or a
time-out, the state is rebuilt: a new process replays the steps that led to it.
"""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from typing import Any

from sleigh.core.errors import SleighError
from sleigh.runner.connection import Connection, RunnerState, StepFailed, WorkerLost
from sleigh.runner.memory import MemoryContention

_LEAVE_SECONDS = 5


class Cancelled(Exception):
    """A runner's work raises this once `Runner.cancel` has been called."""


@dataclass
class _Scope:
    steps: list[tuple[str, dict[str, Any], float | None]] = field(default_factory=list)
    forked: bool = False


class Worker:
    def __init__(self, python: str, preload: Sequence[str], on_main_thread: bool, state: RunnerState) -> None:
        """Each process imports the libraries in `preload` as soon as it starts."""
        self._python = python
        self._state = state
        self._preload = preload
        self._on_main_thread = on_main_thread
        self._process: Connection | None = None
        self._spares: list[Connection] = []
        self._processes_used = self._prespawned = 0
        self._scopes: list[_Scope] = []
        self._entered = 0  # The process is inside this many of the scopes.
        self._cancelled = False

    @contextmanager
    def scope(self) -> Iterator[None]:
        """Undo the effects of the block's steps when it ends."""
        self._scopes.append(_Scope())
        try:
            yield
        except (KeyboardInterrupt, Cancelled, SystemExit):
            self.stop()
            raise
        finally:
            self.rewind()
            self._scopes.pop()

    def do(self, step: str, limit: float | None = None, **arguments: Any) -> Any:
        """Run a method of `sleigh.worker.steps.DaySteps` in the worker, or raise StepFailed."""
        try:
            process = self._replay()
            if self._cancelled:
                raise Cancelled
            value = process.ask(step, arguments, limit)
            # A step may end between two measurements, so its peak is checked too.
            memory, peak = self._state.memory, step == "solve" and value.get("peak_bytes")
            if peak and peak > memory.most_bytes:
                raise WorkerLost(memory.failure(peak, peak))
        except (WorkerLost, SleighError, MemoryContention):
            self.stop()
            if self._cancelled:
                raise Cancelled from None
            raise
        self._scopes[-1].steps.append((step, arguments, limit))
        return value

    def rewind(self) -> None:
        """Undo the current scope. Its steps are replayed before the next step runs."""
        if self._entered == len(self._scopes):
            self._leave()

    def amend(self, step: str, **arguments: Any) -> None:
        """Rewind, and give other arguments to one of the current scope's steps."""
        self.rewind()
        steps = self._scopes[-1].steps
        steps[:] = [(name, arguments if name == step else old, limit) for name, old, limit in steps]

    def prespawn(self, count: int) -> None:
        """Have this many processes running, so that their interpreters start during other work."""
        self._prespawned = max(self._prespawned, count)
        while len(self._spares) + bool(self._process) < count:
            self._spares.append(self._new_process())

    @property
    def processes_needed(self) -> int:
        """Return how many processes were used. After a cancellation, the prespawned ones count too."""
        return max(self._processes_used, self._prespawned if self._cancelled else 1)

    def cancel(self) -> None:
        """Make this step and all later ones raise Cancelled. Safe from any thread."""
        self._cancelled = True
        if process := self._process:
            process.interrupt()

    def stop(self) -> None:
        process, entered = self._process, self._entered
        self._process, self._entered = None, 0
        if process:
            process.kill(has_run_a_day=entered > 0)
        self._state.memory.forget(self._state)

    def close(self) -> None:
        self.stop()
        while self._spares:
            self._spares.pop().kill(has_run_a_day=False)

    def _new_process(self) -> Connection:
        process = self._state.connect(self._python, self._state.streams)
        process.prepare(self._state, self._preload, self._on_main_thread)
        return process

    def _replay(self) -> Connection:
        """Return a process that is inside all the scopes, after replaying those that it has not entered."""
        if not self._process:
            self._processes_used += 1
            self._process = self._spares.pop(0) if self._spares else self._new_process()
        process = self._process
        for scope in self._scopes[self._entered :]:
            scope.forked = self._state.can_fork and process.ask("fork", {})
            self._entered += 1
            for step in scope.steps:
                try:
                    process.ask(*step)
                except StepFailed as failed:
                    raise WorkerLost(failed.failure) from None
        return process

    def _leave(self) -> None:
        """Go back to the nearest waiting parent. Scopes that had no fork of their own are lost on the way."""
        forks = [depth for depth, scope in enumerate(self._scopes) if scope.forked]
        if forks and self._process:
            with suppress(WorkerLost, MemoryContention, SleighError):
                if self._process.ask("leave", {}, _LEAVE_SECONDS) != "children":
                    self._entered = forks[-1]
                    self._state.memory.forget(self._state)
                    return
        self.stop()
