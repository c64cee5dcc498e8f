"""Sleigh, an Advent of Code framework. A day needs none of these names; `sleigh.api` lists them.

They are imported on first use. Workers import this package too, and must start fast under any interpreter.
"""

import os
from importlib import import_module

TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import ModuleType

    from sleigh.api import *  # noqa: F403


# These are used inside a worker, where the rest may not be importable.
_IN_WORKERS = {"Solved": "sleigh.worker.solved", "input": "sleigh.worker.at_hand"}


def _api() -> "ModuleType":
    import_module("sleigh.worker.linking").borrow_libraries()
    return import_module("sleigh.api")


def __dir__() -> "list[str]":
    return sorted(_api().__all__)


if not TYPE_CHECKING:  # A type checker would take any misspelt name for one of these.

    def __getattr__(name):
        if name in _IN_WORKERS:
            return getattr(import_module(_IN_WORKERS[name]), name)
        # `from sleigh import toolkit` asks for the attribute before it tries the submodule.
        place = os.path.join(os.path.dirname(__file__), name)
        if name == "__all__" or not (
            name.startswith("_") or os.path.isdir(place) or os.path.isfile(f"{place}.py")
        ):
            api = _api()
            globals().update({each: getattr(api, each) for each in ("__all__", *api.__all__)})
            if name in globals():
                return globals()[name]
        raise AttributeError(f"module 'sleigh' has no attribute {name!r}")
