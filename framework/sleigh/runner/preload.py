"""Reading a day's imports, to learn what a worker may import in advance and which thread the day needs."""

import ast
import sys
import warnings
from collections.abc import Sequence
from contextlib import suppress
from functools import lru_cache
from itertools import takewhile
from pathlib import Path

from sleigh.core.days import Day

# These are slow to import and safe to fork after. A day gets the worker that has the first set which meets
# its needs, so what it finds imported never depends on the days before it.
_COMMON = ("collections", "functools", "re", "typing", "sleigh.toolkit")
_SHARED_SETS = ((), _COMMON, (*_COMMON, "numpy"))
# Signal handlers work only on the main thread, and on macOS so do windows.
_FOR_MAIN_THREAD = {"signal", "matplotlib", "pylab", "tkinter", "turtle", "pygame", "cv2"}
_SCANNED = "<scanned for imports>"


def libraries_of(day: Day) -> Sequence[str]:
    """Return what the day and its helpers begin by importing, apart from the user's own modules.

    Code that comes before an import may prepare for it, as by setting a variable of the environment.
    """
    return _libraries(day, only_leading=True)


def libraries_to_fork_after(day: Day) -> Sequence[str]:
    imported = set(libraries_of(day))
    imported |= {"numpy"} if "sleigh.toolkit.arrays" in imported else set()
    wanted = {library for library in _SHARED_SETS[-1] if imported & {library, f"{library}.abc"}}
    return next(libraries for libraries in _SHARED_SETS if wanted.issubset(libraries))


def slow_libraries_of(day: Day) -> list[str]:
    """Return those of `libraries_of` that are neither Python's own nor in a shared set."""
    quick = {*sys.stdlib_module_names, "sleigh", "numpy"}
    return [name for name in libraries_of(day) if name.partition(".")[0] not in quick]


def needs_main_thread(day: Day) -> bool:
    return any(name.partition(".")[0] in _FOR_MAIN_THREAD for name in _libraries(day, only_leading=False))


def _libraries(day: Day, *, only_leading: bool) -> tuple[str, ...]:
    package = day.code.package
    folders = [*day.code.search_path, *([package.parent] if package else [])]
    files, libraries = [day.path] if day.is_module else [], []
    for file in files:  # The list grows as helpers are found.
        for level, name in _imports(file, only_leading):
            homes = list(file.parents[level - 1 : level]) if level else folders
            paths = [home.joinpath(*name.split(".")) for home in homes]
            helpers = (each for path in paths for each in (Path(f"{path}.py"), path / "__init__.py"))
            files += [helper for helper in helpers if helper not in files and helper.is_file()]
            top = name.partition(".")[0]
            if not (level or any((home / each).exists() for home in homes for each in (top, f"{top}.py"))):
                libraries.append(name)
    return tuple(dict.fromkeys(libraries))


def _imports(file: Path, only_leading: bool) -> Sequence[tuple[int, str]]:
    """Return each name that the file imports, after the number of its leading dots."""
    with suppress(OSError, SyntaxError, ValueError, RecursionError):
        return _imports_in(file.read_bytes(), only_leading)
    return []


@lru_cache
def _imports_in(source: bytes, only_leading: bool) -> Sequence[tuple[int, str]]:
    # The worker's import gives any warning, such as of a bad escape, so it is not given here too.
    warnings.filterwarnings("ignore", module=_SCANNED)
    module, imports = ast.parse(source, _SCANNED), list[tuple[int, str]]()
    leading = takewhile(_is_import, module.body[ast.get_docstring(module) is not None :])
    for node in leading if only_leading else ast.walk(module):
        if isinstance(node, ast.Import):
            imports += [(0, each.name) for each in node.names]
        elif isinstance(node, ast.ImportFrom):
            members = (f"{node.module or ''}.{each.name}" for each in node.names)
            imports += [(node.level, name.lstrip(".")) for name in [node.module, *members] if name]
    return imports


def _is_import(statement: ast.stmt) -> bool:
    return isinstance(statement, ast.Import | ast.ImportFrom)
