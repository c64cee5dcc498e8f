"""Detecting debuggers, so that time at their prompts counts toward neither timings nor time limits."""

from __future__ import annotations

import builtins
import sys
from importlib import import_module
from time import perf_counter

from sleigh import system

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from importlib.machinery import ModuleSpec
    from types import ModuleType
    from typing import Any

# These pause a day without passing through pdb. pydevd is the engine of debugpy and of PyCharm.
OTHER_DEBUGGERS = ("pydevd", "debugpy", "pudb")


def is_under_debugger() -> bool:
    """Is a debugger attached? Jupyter always imports pydevd, so the import alone proves nothing."""
    pydevd = sys.modules.get("pydevd")
    is_attached = pydevd is not None and getattr(pydevd, "get_global_debugger", object)() is not None
    return is_attached or type(getattr(sys.gettrace(), "__self__", None)).__name__.endswith("Pdb")


class Stopwatch:
    """A clock that pauses at pdb's prompt, and calls `on_pause` with True then and with False afterwards.

    Other debuggers do not say when they pause, so `lift_limits` is called once one of them is imported.
    """

    def __init__(self, on_pause: Callable[[bool], None], lift_limits: Callable[[], object]) -> None:
        self._on_pause = on_pause
        self._lift_limits = lift_limits
        self._has_seen_pdb = False
        if is_under_debugger():
            lift_limits()
        self._paused_seconds = 0.0
        self._paused = False
        if system.is_terminal(0):  # People use `input()` as a breakpoint.
            builtins.input = self._pausing(input)
        # pdb is slow to import, so it is patched only once a solution asks for it.
        sys.meta_path.insert(0, self)

    def now(self) -> float:
        return perf_counter() - self._paused_seconds

    def find_spec(self, name: str, path: object = None, target: object = None) -> ModuleSpec | None:
        """Watch imports for debuggers, as a finder on `sys.meta_path`."""
        if name in OTHER_DEBUGGERS:
            self._lift_limits()
        if name != "pdb" or self._has_seen_pdb:
            return None
        self._has_seen_pdb = True
        spec = import_module("importlib.util").find_spec(name)
        execute = spec.loader.exec_module

        def execute_and_patch(pdb: ModuleType) -> None:
            execute(pdb)
            pdb.Pdb.interaction = self._pausing(pdb.Pdb.interaction)

        spec.loader.exec_module = execute_and_patch
        return spec  # type: ignore[no-any-return]

    def _pausing(self, prompt: Callable[..., Any]) -> Callable[..., Any]:
        def paused(*args: Any, **kwargs: Any) -> Any:
            if self._paused:
                return prompt(*args, **kwargs)
            stopped = perf_counter()
            self._paused = True
            self._on_pause(True)
            try:
                return prompt(*args, **kwargs)
            finally:
                self._paused = False
                self._on_pause(False)
                self._paused_seconds += perf_counter() - stopped

        return paused
