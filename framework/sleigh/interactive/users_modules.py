"""Finding the user's own modules among those that are imported, so that they can be imported again."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from importlib.machinery import EXTENSION_SUFFIXES, SourceFileLoader
from types import ModuleType

from sleigh.worker.debugging import OTHER_DEBUGGERS
from sleigh.worker.file_use import is_installed
from sleigh.worker.importing import match_bytecode_by_content


def users_modules() -> dict[str, ModuleType]:
    paths = {name: _paths_of(module) for name, module in list(sys.modules.items()) if name != "__main__"}
    # An editor's debugger is outside the library folders. Compiled packages cannot be loaded twice.
    debugger_files = (path for name in OTHER_DEBUGGERS for path in paths.get(name, []))
    debuggers = tuple(os.path.dirname(path) + os.sep for path in debugger_files)
    compiled = {_package(name) for name, found in paths.items() if _is_compiled(found)}
    return {
        name: sys.modules[name]
        for name, found in paths.items()
        if _package(name) not in compiled
        and any(not (is_installed(path) or path.startswith(debuggers)) for path in found)
    }


@contextmanager
def imported_anew() -> Iterator[None]:
    """Within the block, the user's modules are imported again. The script's own copies are then restored."""
    modules, path_stats = _unload(), SourceFileLoader.path_stats
    lists = sys.path[:], sys.meta_path[:], sys.argv[:]
    match_bytecode_by_content()
    try:
        yield
    finally:
        _unload()
        sys.modules.update(modules)
        sys.path[:], sys.meta_path[:], sys.argv[:] = lists
        SourceFileLoader.path_stats = path_stats  # type: ignore[method-assign]


def _unload() -> dict[str, ModuleType]:
    return {name: sys.modules.pop(name) for name in users_modules()}


def _paths_of(module: ModuleType) -> list[str]:
    """Return a module's file, or a namespace package's folders: that holds on to its modules too."""
    namespace = object.__getattribute__(module, "__dict__") if isinstance(module, ModuleType) else {}
    if file := namespace.get("__file__"):
        return [file]
    return list(getattr(namespace.get("__path__"), "_path", []))


def _package(name: str) -> str:
    return name.partition(".")[0]


def _is_compiled(paths: list[str]) -> bool:
    return any(path.endswith(tuple(EXTENSION_SUFFIXES)) for path in paths)
