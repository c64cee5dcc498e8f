"""Keeps track of the time spent at a debugger's prompt, which neither timings nor time limits count."""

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
    """Is a debugger attached? Jupyter imports pydevd in any case, so the module alone does not tell."""
    pydevd = sys.modules.get("pydevd")
    is_attached = pydevd is not None and getattr(pydevd, "get_global_debugger", object)() is not None
    return is_attached or type(getattr(sys.gettrace(), "__self__", None)).__name__.endswith("Pdb")


class Stopwatch:
    """A clock that stands still at pdb's prompt, and announces when it stops and goes on.

    Other debuggers do not say when they pause, so `lift_limits` is called once one of them is imported.
    """

    def __init__(self, announce: Callable[[bool], None], lift_limits: Callable[[], object]) -> None:
        self._announce = announce
        self._lift_limits = lift_limits
        self._has_seen_pdb = False
        if is_under_debugger():
            lift_limits()
        self._paused_seconds = 0.0
        self._paused = False
        if system.is_terminal(0):  # `input()` is the poor man's breakpoint.
            builtins.input = self._pausing(input)
        # pdb is slow to import, so it is patched only once a solution asks for it.
        sys.meta_path.insert(0, self)

    def now(self) -> float:
        return perf_counter() - self._paused_seconds

    def find_spec(self, name: str, path: object = None, target: object = None) -> ModuleSpec | None:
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
            self._set_paused(True)
            try:
                return prompt(*args, **kwargs)
            finally:
                self._set_paused(False)
                self._paused_seconds += perf_counter() - stopped

        return paused

    def _set_paused(self, paused: bool) -> None:
        self._paused = paused
        self._announce(paused)
