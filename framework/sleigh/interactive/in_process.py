"""Running a day in the user's own process, where their debugger sees it.

There is no fork to go back to, so the day is set up afresh for each input and part. There is no limit on
time or memory either.
"""

import os
import sys
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager
from importlib.machinery import SourceFileLoader
from pathlib import Path
from types import SimpleNamespace
from typing import Any

from sleigh.core.days import Day
from sleigh.core.host import Host
from sleigh.core.results import Failure
from sleigh.interactive.fresh_state import fresh_state
from sleigh.runner.connection import StepFailed, Streams
from sleigh.runner.loaded_day import LoadedDay
from sleigh.runner.runner import Runner
from sleigh.worker import RUNNING_A_DAY
from sleigh.worker.debugging import is_under_debugger
from sleigh.worker.failures import describe
from sleigh.worker.fingerprints import is_installed
from sleigh.worker.importing import match_bytecode_by_content
from sleigh.worker.refusal import Refusal
from sleigh.worker.steps import DaySteps

_RECURSION_LIMIT = 10_000  # More could overflow the main thread's stack.

Functions = Mapping[str, Callable[..., Any] | None]


class InProcessRunner(Runner):
    """Runs a day's file, or the functions that stand in for one."""

    def __init__(self, host: Host, functions: Functions | None = None) -> None:
        super().__init__(host, Streams())
        self._functions = functions

    def warm_up(self, day: Day) -> None:
        pass

    @contextmanager
    def load(self, day: Day, limit: float | None = None) -> Iterator[LoadedDay]:
        worker = _InProcessWorker(day, self._functions)
        with worker.scope():
            yield LoadedDay(worker, day, limit)


class _InProcessWorker:
    def __init__(self, day: Day, functions: Functions | None) -> None:
        self._day, self._functions = day, functions
        self._scopes: list[list[tuple[str, dict[str, Any]]]] = []
        self._undo = ExitStack()
        self._steps: DaySteps | None = None

    @contextmanager
    def scope(self) -> Iterator[None]:
        self._scopes.append([])
        try:
            yield
        finally:
            self._scopes.pop()
            self._steps = None
            self._undo.close()

    def do(self, step: str, limit: float | None = None, **arguments: Any) -> Any:
        try:
            value = getattr(self._steps or self._set_up(), step)(**arguments)
        except (Exception, SystemExit) as error:
            is_closed = type(error).__name__ == "BdbQuit"
            if is_closed or (is_under_debugger() and not isinstance(error, Refusal)):
                raise  # The debugger then stops where the day failed.
            raise StepFailed(Failure(**describe(error))) from None
        self._scopes[-1].append((step, arguments))
        return value

    def _set_up(self) -> DaySteps:
        self._undo.enter_context(_as_a_worker())
        if self._functions is None:
            self._undo.enter_context(_fresh_modules(self._day.code.search_path))
            self._steps = DaySteps()
        else:
            self._undo.enter_context(fresh_state(filter(None, self._functions.values())))
            self._steps = DaySteps(day=SimpleNamespace(**self._functions))
        for scope in self._scopes:
            for step, arguments in scope:
                getattr(self._steps, step)(**arguments)
        return self._steps


@contextmanager
def _as_a_worker() -> Iterator[None]:
    limit, environment, folder = sys.getrecursionlimit(), dict(os.environ), os.getcwd()
    sys.setrecursionlimit(max(limit, _RECURSION_LIMIT))
    os.environ[RUNNING_A_DAY] = "1"
    try:
        yield
    finally:
        sys.setrecursionlimit(limit)
        os.chdir(folder)
        for name in os.environ.keys() - environment.keys():
            del os.environ[name]


@contextmanager
def _fresh_modules(folders: Sequence[Path]) -> Iterator[None]:
    """Have the day and its helpers imported anew, and put back the script's own copies afterwards."""

    def take_out() -> dict[str, Any]:
        return {name: sys.modules.pop(name) for name in list(sys.modules) if _lies_in(name, folders)}

    saved = take_out(), sys.path[:], sys.meta_path[:], sys.argv[:], SourceFileLoader.path_stats
    match_bytecode_by_content()
    try:
        yield
    finally:
        take_out()
        modules, sys.path[:], sys.meta_path[:], sys.argv[:], SourceFileLoader.path_stats = saved  # type: ignore[method-assign]
        sys.modules.update(modules)


def _lies_in(name: str, folders: Sequence[Path]) -> bool:
    """A package without a file of its own counts too, since it holds on to its modules."""
    spec = getattr(sys.modules[name], "__spec__", None)
    if name == "__main__" or not spec:
        return False
    places = (
        [spec.origin]
        if spec.has_location
        else getattr(spec.submodule_search_locations, "_path", spec.submodule_search_locations) or []
    )
    real = [os.path.realpath(place) for place in places if not is_installed(place)]
    return any(Path(place).is_relative_to(folder) for place in real for folder in folders)
