"""A worker whose state can be saved and gone back to.

Where forking is safe, a saved state is a waiting parent process. Elsewhere, and after a crash or a
time-out, it is rebuilt: a new worker repeats the steps that led to it.
"""

import os
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from typing import Any

from sleigh.core.errors import SleighError
from sleigh.runner.process import Process, StepFailed, Wiring, WorkerLost

_LEAVE_SECONDS = 5


class Cancelled(Exception):
    """Another thread called the run off."""


@dataclass
class _Scope:
    preload: Sequence[str]
    steps: list[tuple[str, dict[str, Any], float | None]] = field(default_factory=list)
    forked: bool = False


class Worker:
    def __init__(self, python: str, wiring: Wiring) -> None:
        self._python = python
        self._wiring = wiring
        self._can_fork = sys.platform == "linux" and not os.environ.get("AOC_NO_FORK")
        self._process: Process | None = None
        self._scopes: list[_Scope] = []
        self._entered = 0  # How many of the scopes the process is in.
        self._cancelled = False

    @contextmanager
    def scope(self, preload: Sequence[str] = ()) -> Iterator[None]:
        """Whatever is done inside is undone at the end. Libraries in `preload` may stay imported."""
        self._scopes.append(scope := _Scope(preload))
        try:
            yield
        except (KeyboardInterrupt, Cancelled):
            self.stop()
            raise
        finally:
            self._scopes.pop()
            if self._entered > len(self._scopes):
                self._leave(scope)

    def do(self, step: str, limit: float | None = None, **arguments: Any) -> Any:
        """Take a step of `sleigh.worker.solving.Solution`, or raise StepFailed."""
        try:
            process = self._catch_up()
            if self._cancelled:
                raise Cancelled
            value = process.ask(step, arguments, limit)
        except (WorkerLost, SleighError):
            self.stop()
            if self._cancelled:
                raise Cancelled from None
            raise
        self._scopes[-1].steps.append((step, arguments, limit))
        return value

    def start(self) -> Process:
        """Starting early lets the interpreter come up while there is other work to do."""
        if not self._process:
            self._process = Process(self._python, self._wiring)
        return self._process

    def cancel(self) -> None:
        """Make this step and all later ones raise Cancelled. Safe from any thread."""
        self._cancelled = True
        if process := self._process:
            process.interrupt()

    def stop(self) -> None:
        process, self._process, self._entered = self._process, None, 0
        if process:
            process.kill()

    def _catch_up(self) -> Process:
        process = self.start()
        for scope in self._scopes[self._entered :]:
            scope.forked = self._can_fork and process.ask("fork", {"preload": list(scope.preload)})
            self._entered += 1
            for step in scope.steps:
                try:
                    process.ask(*step)
                except StepFailed as failed:
                    raise WorkerLost(failed.failure) from None
        return process

    def _leave(self, scope: _Scope) -> None:
        if scope.forked and self._process:
            with suppress(WorkerLost):
                self._process.ask("leave", {}, _LEAVE_SECONDS)
                self._entered -= 1
                return
        self.stop()
