"""Running a day in the user's own process, where their debugger sees it.

There is no fork to go back to, so the day is set up afresh for each input and part. There is no limit on
time or memory either.
"""

import multiprocessing
import os
import sys
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from typing import Any, TextIO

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
        self._streams = sys.stdout, sys.stderr

    @contextmanager
    def scope(self) -> Iterator[None]:
        self._scopes.append([])
        try:
            yield
        finally:
            self._scopes.pop()
            self.rewind()

    def do(self, step: str, limit: float | None = None, **arguments: Any) -> Any:
        try:
            value = self._take(self._steps or self._set_up(), step, arguments)
        except (Exception, SystemExit) as error:
            failure = Failure(**describe(error))
            is_for_debugger = is_under_debugger() and not (isinstance(error, Refusal) or failure.missing_file)
            if is_for_debugger or failure.fingerprint == "BdbQuit":
                raise  # The debugger then stops where the day failed.
            raise StepFailed(failure) from None
        self._scopes[-1].append((step, arguments))
        return value

    def amend(self, step: str, **arguments: Any) -> None:
        self.rewind()
        self._scopes[-1] = [(name, arguments if name == step else old) for name, old in self._scopes[-1]]

    def rewind(self) -> None:
        self._steps = None
        self._undo.close()

    def _set_up(self) -> DaySteps:
        self._undo.callback(os.chdir, os.getcwd())
        self._undo.callback(sys.setrecursionlimit, sys.getrecursionlimit())
        self._undo.enter_context(imported_anew())
        self._undo.enter_context(_any_start_method())
        self._streams = self._own_copy(sys.stdout), self._own_copy(sys.stderr)
        mount(self._stand_ins)
        sys.setrecursionlimit(max(sys.getrecursionlimit(), _RECURSION_LIMIT))
        self._environment = {name: value for name, value in os.environ.items() if name not in SECRETS}
        steps = DaySteps()
        for scope in self._scopes:
            for step, arguments in scope:
                self._take(steps, step, arguments)
        self._steps = steps
        return steps

    def _own_copy(self, stream: TextIO) -> TextIO:
        """A day that wraps a stream anew closes or detaches the old one, and Sleigh still needs that."""
        try:
            copy = open(os.dup(stream.fileno()), "w", 1, "utf-8", "backslashreplace")  # noqa: SIM115
        except (AttributeError, OSError):  # It is an editor's own console.
            return stream
        self._undo.callback(_if_usable, copy.close)
        return copy

    def _take(self, steps: DaySteps, step: str, arguments: dict[str, Any]) -> Any:
        """Between steps Sleigh itself works, and it needs the token."""
        our_environment, our_streams = _swap_environment(self._environment), _swap_streams(self._streams)
        file_use.start()
        try:
            return getattr(steps, step)(**arguments)
        finally:
            file_use.flush()
            file_use.is_on = False
            self._environment, self._streams = _swap_environment(our_environment), _swap_streams(our_streams)


@contextmanager
def _any_start_method() -> Iterator[None]:
    """A process may set that only once, and the day's code runs several times in this one."""
    usual = multiprocessing.set_start_method
    multiprocessing.set_start_method = lambda method, force=False: usual(method, force=True)
    try:
        yield
    finally:
        multiprocessing.set_start_method = usual


def _swap_streams(new: tuple[TextIO, TextIO]) -> tuple[TextIO, TextIO]:
    old = sys.stdout, sys.stderr
    for stream in old:
        _if_usable(stream.flush)
    sys.stdout, sys.stderr = new
    return old


def _if_usable(method: Callable[[], None]) -> None:
    with suppress(OSError, ValueError):  # The day has closed or detached the stream.
        method()


def _swap_environment(new: dict[str, str]) -> dict[str, str]:
    old = dict(os.environ)
    for name in old.keys() - new.keys():
        del os.environ[name]
    os.environ.update(new.items() - old.items())
    return old
