"""Importing a day so that it finds its helpers, and so that what runs is what was last saved."""

from __future__ import annotations

import os
import sys
from importlib import import_module
from importlib.machinery import ModuleSpec, PathFinder, SourceFileLoader

from sleigh.worker.file_use import is_installed, note_read

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Mapping, Sequence
    from types import ModuleType
    from typing import Any

_MOUNTED = "SLEIGH_MOUNTED_PACKAGE"
_original_path_stats = SourceFileLoader.path_stats


def import_day(module: str, package: str | None, search_path: list[str]) -> ModuleType:
    """Import the dotted name `module`, whose top-level package is the folder `package`."""
    sys.path[:0] = search_path
    mount([package] if package else [])
    return import_module(module)


def match_bytecode_by_content() -> None:
    """Validate the user's cached bytecode by fingerprint. Two saves may have the same size and second."""

    def path_stats(loader: SourceFileLoader, path: str) -> Mapping[str, Any]:
        stats = _original_path_stats(loader, path)
        return stats if is_installed(path) else {**stats, "mtime": note_read(path) or 0}

    SourceFileLoader.path_stats = path_stats  # type: ignore[assignment, method-assign]


class _PackageFinder:
    """Finds the day's package in its own folder, even if another of that name is installed."""

    def __init__(self, package: str) -> None:
        self.package = package

    def find_spec(
        self, name: str, path: Sequence[str] | None = None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        parent, package_name = os.path.split(self.package)
        spec = PathFinder.find_spec(name, [parent]) if name == package_name else None
        if spec:
            spec.submodule_search_locations = [self.package]
        return spec


def mount(packages: list[str]) -> None:
    """Make the packages in these folders importable. Child processes follow with `mount_like_parent`."""
    for package in packages:
        sys.meta_path.insert(sys.meta_path.index(PathFinder), _PackageFinder(package))
    mounted = [finder.package for finder in sys.meta_path if isinstance(finder, _PackageFinder)]
    os.environ[_MOUNTED] = os.pathsep.join(mounted)


def mount_like_parent() -> None:
    """In a worker's Python child process, make the day's package and the stand-ins importable."""
    match_bytecode_by_content()
    mount(list(filter(None, os.environ.get(_MOUNTED, "").split(os.pathsep))))


def preload(libraries: list[str]) -> None:
    for library in libraries:
        try:
            if _is_library(library.partition(".")[0]):
                __import__(library)
        except Exception:
            pass  # The day's own import fails in the same way, and shows the user's frames.


def _is_library(package: str) -> bool:
    """The user's modules may be on the path too. They may yet be edited, so they are never preloaded."""
    specs = (finder.find_spec(package, None) for finder in sys.meta_path)
    spec = next(filter(None, specs), None)
    return bool(spec and spec.origin and (is_installed(spec.origin) or not spec.has_location))


class StdlibImports:
    """A context manager inside which the user's modules cannot shadow the standard library's."""

    def __init__(self, search_path: list[str]) -> None:
        self._search_path = search_path

    def __enter__(self) -> None:
        self._saved = sys.path[:]
        sys.path[:] = [entry for entry in sys.path if entry not in self._search_path]

    def __exit__(self, *_: object) -> None:
        sys.path[:] = self._saved
