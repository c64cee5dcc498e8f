"""Sleigh, an Advent of Code framework. `sleigh.api` lists the public names, none of which a day needs.

The names are imported on first use, since workers import this package and must start fast on any interpreter.
"""

import os

TYPE_CHECKING = False
if TYPE_CHECKING:
    from sleigh.api import *  # noqa: F403


def input(year: int, day: int) -> str:
    """Return your input, without its final newline. It is fetched once, and then comes from the cache.

    A day that Sleigh is running gets the input that it is being run on, even if that is an example.
    """
    from sleigh.worker.current_input import current_input

    return current_input.get(year, day, _users_input)


def _users_input(year: int, day: int) -> str:
    _import_api()
    from sleigh.interactive import users_input

    return users_input(year, day)


def _import_api() -> None:
    from sleigh.worker.venv_link import borrow_libraries

    borrow_libraries()
    from sleigh import api

    names = {name: value for name, value in vars(api).items() if name[0].isalpha()}
    globals().update(names, __all__=[*names, "input"])


def __dir__() -> "list[str]":
    _import_api()
    return sorted(globals()["__all__"])


if not TYPE_CHECKING:  # A type checker that saw `__getattr__` would accept any misspelt name.

    def __getattr__(name):
        if name == "Solved":  # Adapters use it in a worker, where the rest may not be importable.
            from sleigh.worker.answers import Solved

            return Solved
        # `from sleigh import toolkit` asks for the attribute before it tries the submodule.
        path = os.path.join(os.path.dirname(__file__), name)
        is_submodule = os.path.isdir(path) or os.path.isfile(f"{path}.py")
        if name == "__all__" or not (name.startswith("_") or is_submodule):
            _import_api()
            if name in globals():
                return globals()[name]
        raise AttributeError(f"module 'sleigh' has no attribute {name!r}")
