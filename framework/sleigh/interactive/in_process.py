"""Running a day in the user's own process, where their debugger sees it.

There is no fork to go back to, so the day is set up afresh for each input and part. There is no limit on
time or memory either.
"""

import os
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from typing import Any

from sleigh.core.days import Day
from sleigh.core.host import Host
from sleigh.core.results import Failure
from sleigh.interactive.users_modules import imported_anew
from sleigh.runner.connection import StepFailed, Streams
from sleigh.runner.runner import Runner
from sleigh.worker import SECRETS, channel
from sleigh.worker.debugging import is_under_debugger
from sleigh.worker.failures import describe
from sleigh.worker.file_use import file_use
from sleigh.worker.importing import mount
from sleigh.worker.refusal import Refusal
from sleigh.worker.steps import DaySteps

_RECURSION_LIMIT = 10_000  # More could overflow the main thread's stack.


class InProcessRunner(Runner):
    def __init__(self, host: Host) -> None:
        super().__init__(host, Streams())

    def warm_up(self, day: Day, like: Runner | None = None) -> None:
        pass

    def _worker_for(self, day: Day) -> Any:
        channel.announce = self._supervision.note_file
        return _InProcessWorker(self._supervision.stand_ins)


class _InProcessWorker:
    def __init__(self, stand_ins: list[str]) -> None:
        self._stand_ins = stand_ins
        self._scopes: list[list[tuple[str, dict[str, Any]]]] = []
        self._undo = ExitStack()
        self._steps: DaySteps | None = None
        self._environment: dict[str, str] = {}

    @contextmanager
    def scope(self) -> Iterator[None]:
        self._scopes.append([])
        try:
            yield
        finally:
            self._scopes.pop()
            self.stop()

    def do(self, step: str, limit: float | None = None, **arguments: Any) -> Any:
        try:
            value = self._take(self._steps or self._set_up(), step, arguments)
        except (Exception, SystemExit) as error:
            is_closed = type(error).__name__ == "BdbQuit"
            if is_closed or (is_under_debugger() and not isinstance(error, Refusal)):
                raise  # The debugger then stops where the day failed.
            raise StepFailed(Failure(**describe(error))) from None
        self._scopes[-1].append((step, arguments))
        return value

    def redo(self, step: str, **arguments: Any) -> None:
        self.stop()
        self._scopes[-1] = [(name, arguments if name == step else old) for name, old in self._scopes[-1]]

    def stop(self) -> None:
        self._steps = None
        self._undo.close()

    def _set_up(self) -> DaySteps:
        self._undo.callback(os.chdir, os.getcwd())
        self._undo.callback(sys.setrecursionlimit, sys.getrecursionlimit())
        self._undo.enter_context(imported_anew())
        mount(self._stand_ins)
        sys.setrecursionlimit(max(sys.getrecursionlimit(), _RECURSION_LIMIT))
        self._environment = {name: value for name, value in os.environ.items() if name not in SECRETS}
        steps, file_use.sources = DaySteps(), {}
        for scope in self._scopes:
            for step, arguments in scope:
                self._take(steps, step, arguments)
        self._steps = steps
        return steps

    def _take(self, steps: DaySteps, step: str, arguments: dict[str, Any]) -> Any:
        """Between steps Sleigh itself works, and it needs the token."""
        ours = _swap_environment(self._environment)
        file_use.start()
        try:
            return getattr(steps, step)(**arguments)
        finally:
            file_use.flush()
            file_use.is_on = False
            self._environment = _swap_environment(ours)


def _swap_environment(new: dict[str, str]) -> dict[str, str]:
    old = dict(os.environ)
    for name in old.keys() - new.keys():
        del os.environ[name]
    os.environ.update(new.items() - old.items())
    return old
