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

# These libraries are slow to import and safe to fork after. A day gets the worker with the first set that
# meets its needs, so what is already imported never depends on the days that ran before.
_COMMON = ("collections", "functools", "re", "typing", "sleigh.toolkit")
_SHARED_SETS = ((), _COMMON, (*_COMMON, "numpy"))
# Signal handlers work only on the main thread, and on macOS so do windows.
_FOR_MAIN_THREAD = {"signal", "matplotlib", "pylab", "tkinter", "turtle", "pygame", "cv2"}
_SCANNED = "<scanned for imports>"


def libraries_of(day: Day) -> Sequence[str]:
    """Return the libraries that the day and its helpers import before any other statement.

    Later imports do not count: the code before them may prepare for them, as by setting `os.environ`.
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
            roots = list(file.parents[level - 1 : level]) if level else folders
            paths = [root.joinpath(*name.split(".")) for root in roots]
            helpers = (each for path in paths for each in (Path(f"{path}.py"), path / "__init__.py"))
            files += [helper for helper in helpers if helper not in files and helper.is_file()]
            top = name.partition(".")[0]
            if not (level or any((root / each).exists() for root in roots for each in (top, f"{top}.py"))):
                libraries.append(name)
    return tuple(dict.fromkeys(libraries))


def _imports(file: Path, only_leading: bool) -> Sequence[tuple[int, str]]:
    """Return the level (the number of leading dots) and the name of each of the file's imports."""
    with suppress(OSError, SyntaxError, ValueError, RecursionError):
        return _imports_in(file.read_bytes(), only_leading)
    return []


@lru_cache
def _imports_in(source: bytes, only_leading: bool) -> Sequence[tuple[int, str]]:
    # The worker's own import shows any warning, such as for a bad escape. Do not show it twice.
    warnings.filterwarnings("ignore", module=_SCANNED)
    module, imports = ast.parse(source, _SCANNED), list[tuple[int, str]]()
    statements = module.body if ast.get_docstring(module) is None else module.body[1:]
    leading = takewhile(lambda node: isinstance(node, ast.Import | ast.ImportFrom), statements)
    for node in leading if only_leading else ast.walk(module):
        if isinstance(node, ast.Import):
            imports += [(0, each.name) for each in node.names]
        elif isinstance(node, ast.ImportFrom):
            members = (f"{node.module or ''}.{each.name}" for each in node.names)
            imports += [(node.level, name.lstrip(".")) for name in [node.module, *members] if name]
    return imports
