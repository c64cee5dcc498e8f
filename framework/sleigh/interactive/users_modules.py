"""Telling the user's own modules from libraries, and forgetting them so that they are imported anew."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from importlib.machinery import EXTENSION_SUFFIXES, SourceFileLoader
from types import ModuleType

from sleigh.worker.debugging import OTHER_DEBUGGERS
from sleigh.worker.file_use import is_installed
from sleigh.worker.importing import match_bytecode_by_content


@contextmanager
def imported_anew() -> Iterator[None]:
    """The script's own copies are put back afterwards."""
    saved = _take_out(), sys.path[:], sys.meta_path[:], sys.argv[:], SourceFileLoader.path_stats
    match_bytecode_by_content()
    try:
        yield
    finally:
        _take_out()
        modules, sys.path[:], sys.meta_path[:], sys.argv[:], SourceFileLoader.path_stats = saved  # type: ignore[method-assign]
        sys.modules.update(modules)


def _take_out() -> dict[str, ModuleType]:
    return {name: sys.modules.pop(name) for name in users_modules()}


def users_modules() -> dict[str, ModuleType]:
    places = {name: _places_of(module) for name, module in list(sys.modules.items()) if name != "__main__"}
    # An editor's debugger lies in no library folder, and a package with compiled code cannot be loaded twice.
    debugger_files = (place for name in OTHER_DEBUGGERS for place in places.get(name, []))
    debuggers = tuple(os.path.dirname(place) + os.sep for place in debugger_files)
    compiled = {_package(name) for name, found in places.items() if _is_compiled(found)}
    return {
        name: sys.modules[name]
        for name, found in places.items()
        if _package(name) not in compiled
        and any(not (is_installed(place) or place.startswith(debuggers)) for place in found)
    }


def _places_of(module: ModuleType) -> list[str]:
    """A package without a file of its own counts too, since it holds on to its modules."""
    namespace = object.__getattribute__(module, "__dict__") if isinstance(module, ModuleType) else {}
    if file := namespace.get("__file__"):
        return [file]
    return list(getattr(namespace.get("__path__"), "_path", []))


def _package(name: str) -> str:
    return name.partition(".")[0]


def _is_compiled(places: list[str]) -> bool:
    return any(place.endswith(tuple(EXTENSION_SUFFIXES)) for place in places)
