"""Running a day in the user's own process, where their debugger sees it.

There is no fork to restore, so the day is imported again for each input and part. There is no limit on
time or memory either.
"""

import multiprocessing
import os
import sys
from collections.abc import Callable
from contextlib import ExitStack, suppress
from typing import Any, TextIO, cast

from sleigh.core.host import Host
from sleigh.core.results import Failure
from sleigh.interactive.users_modules import imported_anew
from sleigh.runner.connection import Connection, RunnerState, StepFailed, Streams
from sleigh.runner.runner import Runner
from sleigh.worker import SECRETS, channel
from sleigh.worker.debugging import is_under_debugger
from sleigh.worker.failures import Refusal, describe
from sleigh.worker.file_use import file_use
from sleigh.worker.importing import mount
from sleigh.worker.steps import DaySteps

_RECURSION_LIMIT = 10_000  # More could overflow the main thread's stack.


class InProcessRunner(Runner):
    def __init__(self, host: Host) -> None:
        super().__init__(host, Streams())
        self._state.connect = lambda *_: cast(Connection, _ThisProcess())
        self._state.can_fork = False
        self._state.memory.most_bytes = sys.maxsize
        channel.notify = self._state.record_file


class _ThisProcess:
    """Stands in for the `Connection` to a new worker process."""

    def prepare(self, state: RunnerState, *_: object) -> None:
        self._undo, self._steps = ExitStack(), DaySteps()
        self._undo.callback(os.chdir, os.getcwd())
        self._undo.callback(sys.setrecursionlimit, sys.getrecursionlimit())
        self._undo.enter_context(imported_anew())
        # A process may set its start method only once, but the day's code runs several times in this one.
        set_start_method = multiprocessing.set_start_method
        self._undo.callback(setattr, multiprocessing, "set_start_method", set_start_method)
        multiprocessing.set_start_method = lambda method, force=False: set_start_method(method, force=True)
        self._streams = self._duplicate(sys.stdout), self._duplicate(sys.stderr)
        mount(state.stand_ins)
        self._environment = {name: value for name, value in os.environ.items() if name not in SECRETS}
        sys.setrecursionlimit(max(sys.getrecursionlimit(), _RECURSION_LIMIT))

    def ask(self, step: str, arguments: dict[str, Any], limit: float | None) -> Any:
        try:
            return self._run_step(step, arguments)
        except (Exception, SystemExit) as error:
            failure = Failure(**describe(error))
            is_for_debugger = is_under_debugger() and not (isinstance(error, Refusal) or failure.missing_file)
            if is_for_debugger or failure.signature == "BdbQuit":
                raise  # The debugger then stops where the day failed.
            raise StepFailed(failure) from None

    def kill(self, *, has_run_a_day: bool) -> None:
        self._undo.close()

    def _duplicate(self, stream: TextIO) -> TextIO:
        """A day that rewraps a stream closes or detaches the original, which Sleigh still needs."""
        try:
            copy = open(os.dup(stream.fileno()), "w", 1, "utf-8", "backslashreplace")  # noqa: SIM115
        except (AttributeError, OSError):  # The stream is an editor's console, with no descriptor.
            return stream
        self._undo.callback(_ignore_closed, copy.close)
        return copy

    def _run_step(self, step: str, arguments: dict[str, Any]) -> Any:
        """Swap in the day's environment and streams for one step. Between steps, Sleigh needs its token."""
        our_environment, our_streams = _swap_environment(self._environment), _swap_streams(self._streams)
        file_use.start()
        try:
            return getattr(self._steps, step)(**arguments)
        finally:
            file_use.flush()
            file_use.is_tracking = False
            self._environment, self._streams = _swap_environment(our_environment), _swap_streams(our_streams)


def _swap_streams(new: tuple[TextIO, TextIO]) -> tuple[TextIO, TextIO]:
    old = sys.stdout, sys.stderr
    for stream in old:
        _ignore_closed(stream.flush)
    sys.stdout, sys.stderr = new
    return old


def _ignore_closed(method: Callable[[], None]) -> None:
    with suppress(OSError, ValueError):  # The day has closed or detached the stream.
        method()


def _swap_environment(new: dict[str, str]) -> dict[str, str]:
    old = dict(os.environ)
    for name in old.keys() - new.keys():
        del os.environ[name]
    os.environ.update(new.items() - old.items())
    return old
