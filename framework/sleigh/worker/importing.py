"""Importing a day so that it finds its helpers, and so that what runs is what was last saved."""

from __future__ import annotations

import os
import sys
import time
from importlib import import_module
from importlib.machinery import ModuleSpec, PathFinder, SourceFileLoader

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Mapping, Sequence
    from types import ModuleType
    from typing import Any

_MOUNTED = "SLEIGH_MOUNTED_PACKAGE"
_MTIME_RESOLUTION_SECONDS = 2


class _FreshLoader(SourceFileLoader):
    """Bytecode is matched to its source by whole seconds, which would miss the second of two quick saves."""

    def path_stats(self, path: str) -> Mapping[str, Any]:
        stats = super().path_stats(path)
        if time.time() - stats["mtime"] < _MTIME_RESOLUTION_SECONDS:
            raise OSError("too new to cache")
        return stats


class _DayFinder:
    """Finds the day's package in its own folder, even if another of that name is installed."""

    def __init__(self, package: str) -> None:
        self.package = package

    def find_spec(
        self, name: str, path: Sequence[str] | None = None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        home, package_name = os.path.split(self.package)
        if name == package_name:
            spec = PathFinder.find_spec(name, [home])
            if spec:
                spec.submodule_search_locations = [self.package]
        else:
            spec = PathFinder.find_spec(name, path)
        if spec and type(spec.loader) is SourceFileLoader:
            spec.loader = _FreshLoader(name, spec.loader.path)
        return spec


def _mount(package: str) -> None:
    sys.meta_path.insert(sys.meta_path.index(PathFinder), _DayFinder(package))


def mount_like_parent() -> None:
    if _MOUNTED in os.environ:
        _mount(os.environ[_MOUNTED])


class OwnImports:
    """Inside this, a helper of the user's cannot stand in for the standard library's module of its name."""

    def __init__(self, search_path: list[str]) -> None:
        self._search_path = search_path

    def __enter__(self) -> None:
        self._saved = sys.path[:]
        sys.path[:] = [entry for entry in sys.path if entry not in self._search_path]

    def __exit__(self, *_: object) -> None:
        sys.path[:] = self._saved


def import_day(module: str, package: str | None, search_path: list[str]) -> ModuleType:
    """Import the dotted name `module`, whose top-level package is the folder `package`."""
    sys.path[:0] = search_path
    if package:
        os.environ[_MOUNTED] = package
        _mount(package)
    return import_module(module)
