"""The libraries that a worker may import before it is given the day."""

import ast
import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import takewhile
from pathlib import Path

from sleigh.core.days import Day

# These are slow to import and safe to fork after. A day gets the worker that has the first set which meets
# its needs, so what it finds imported never depends on the days before it.
_COMMON = ("collections", "functools", "re", "typing", "sleigh.toolkit")
_SHARED_SETS = ((), _COMMON, (*_COMMON, "numpy"))


def libraries_to_fork_after(source: str) -> Sequence[str]:
    imported = set(re.findall(r"^(?:import|from) (\S+)", source, re.M))
    imported |= {"numpy"} if "sleigh.toolkit.arrays" in imported else set()
    wanted = {library for library in _SHARED_SETS[-1] if imported & {library, f"{library}.abc"}}
    return next(libraries for libraries in _SHARED_SETS if wanted.issubset(libraries))


def libraries_of(day: Day) -> Sequence[str]:
    """Return what the day and its helpers begin by importing, apart from the user's own modules."""
    package = day.code.package
    folders = [*day.code.search_path, *([package.parent] if package else [])]
    files, libraries = [day.path] if day.is_module else [], []
    for file in files:
        for level, name in _leading_imports(file):
            homes = list(file.parents[level - 1 : level]) if level else folders
            paths = [home.joinpath(*name.split(".")) for home in homes]
            helpers = (each for path in paths for each in (Path(f"{path}.py"), path / "__init__.py"))
            files += [helper for helper in helpers if helper not in files and helper.is_file()]
            top = name.partition(".")[0]
            if not (level or any((home / each).exists() for home in homes for each in (top, f"{top}.py"))):
                libraries.append(name)
    return tuple(dict.fromkeys(libraries))


def _leading_imports(file: Path) -> Iterator[tuple[int, str]]:
    """Code that comes before an import may prepare for it, as by setting a variable of the environment."""
    with suppress(OSError, SyntaxError, ValueError, RecursionError):
        module = ast.parse(file.read_bytes())
        for statement in takewhile(_is_import, module.body[ast.get_docstring(module) is not None :]):
            if isinstance(statement, ast.Import):
                yield from ((0, each.name) for each in statement.names)
            elif isinstance(statement, ast.ImportFrom):
                members = (f"{statement.module or ''}.{each.name}" for each in statement.names)
                names = [statement.module, *members]
                yield from ((statement.level, name.lstrip(".")) for name in names if name)


def _is_import(statement: ast.stmt) -> bool:
    return isinstance(statement, ast.Import | ast.ImportFrom)
