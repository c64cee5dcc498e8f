"""Which of a workspace's files a day may be made of. Builds and `watch` must agree on that."""

from __future__ import annotations

import os
import re
from collections.abc import Iterable, Iterator
from pathlib import Path

_NOT_SOURCE = ("__pycache__", "node_modules")
_MADE_BY_TOOLS = ("pyvenv.cfg", "CACHEDIR.TAG")  # These mark an environment, a cache or Cargo's `target`.
_INERT = re.compile(r".*(\.(md|svg|gif|png|log|tmp|bak)|~)|day\d+(_[\w-]+)?\.(py|toml)|\d+")


def files_under(folders: Iterable[Path]) -> Iterator[Path]:
    """Yield the files that people write, behind links too, and leave out what tools make."""
    for top in folders:
        for folder, inside, names in os.walk(top, followlinks=True):
            if folder != str(top) and (any(name in names for name in _MADE_BY_TOOLS) or _leads_back(folder)):
                inside.clear()
                continue
            inside[:] = sorted(name for name in inside if name[0] != "." and name not in _NOT_SOURCE)
            yield from (Path(folder, name) for name in names if name[0] not in ".#")


def _leads_back(folder: str) -> bool:
    """Is it a link to a folder that the way here has passed through?"""
    real = Path(os.path.realpath(folder)) if os.path.islink(folder) else None
    return real is not None and any(above.resolve().is_relative_to(real) for above in Path(folder).parents)


def is_inert(path: Path) -> bool:
    """Is this a document, a backup, or a Python day or its examples? Those serve only when they are named."""
    return _INERT.fullmatch(path.name) is not None


def is_another_day(day: Path, other: Path) -> bool:
    return re.sub(r"\d+", "", str(other.with_suffix(""))) == re.sub(r"\d+", "", str(day.with_suffix("")))
