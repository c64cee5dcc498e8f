"""Sleigh's public names, for plugins. A day needs none of them.

Each is imported on first use, since workers import this package too and must start fast.
"""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from sleigh.core.app import App as App
    from sleigh.core.calendar import Puzzle as Puzzle
    from sleigh.core.days import Code as Code
    from sleigh.core.days import Day as Day
    from sleigh.core.days import Example as Example
    from sleigh.core.days import days_in as days_in
    from sleigh.core.errors import SleighError as SleighError
    from sleigh.core.hooks import Command as Command
    from sleigh.core.hooks import hookimpl as hookimpl
    from sleigh.core.results import Objection as Objection
    from sleigh.core.results import Result as Result
    from sleigh.worker.whole import Solved as Solved

_HOMES = {
    "App": "core.app",
    "Code": "core.days",
    "Command": "core.hooks",
    "Day": "core.days",
    "Example": "core.days",
    "Objection": "core.results",
    "Puzzle": "core.calendar",
    "Result": "core.results",
    "SleighError": "core.errors",
    "Solved": "worker.whole",
    "days_in": "core.days",
    "hookimpl": "core.hooks",
}


def __getattr__(name: str) -> object:
    from importlib import import_module

    if name not in _HOMES:
        raise AttributeError(f"module 'sleigh' has no attribute {name!r}")
    return getattr(import_module(f"sleigh.{_HOMES[name]}"), name)
