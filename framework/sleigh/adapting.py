"""Helpers for code that runs in a worker, such as an adapter. They need only Python 3.9 or newer."""

from __future__ import annotations

import os
import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

from sleigh.system import PROGRAM_SUFFIX as PROGRAM_SUFFIX
from sleigh.system import cause_of_death as cause_of_death
from sleigh.system import link as link
from sleigh.system import open_terminal as open_terminal
from sleigh.system import runnable as runnable
from sleigh.system import split_command as split_command
from sleigh.system import try_to_lock as try_to_lock
from sleigh.worker.answers import Solved as Solved
from sleigh.worker.failures import Refusal as Refusal
from sleigh.worker.file_use import Wrapper as Wrapper
from sleigh.worker.file_use import fingerprint as fingerprint
from sleigh.worker.file_use import ignore_folder as ignore_folder
from sleigh.worker.file_use import is_installed as is_installed
from sleigh.worker.file_use import note_read as note_read
from sleigh.worker.importing import mount_like_parent as mount_like_parent
from sleigh.worker.ocr import point_of as point_of
from sleigh.worker.ocr import read_letters as read_letters
from sleigh.worker.sampler import interrupt as interrupt

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


_NOT_SOURCE = ("__pycache__", "node_modules")
_TOOL_MARKERS = ("pyvenv.cfg", "CACHEDIR.TAG")  # These mark an environment, a cache or Cargo's `target`.
_INERT = re.compile(r".*(\.(md|svg|gif|png|log|tmp|bak)|~)|day\d+(_[\w-]+)?\.(py|toml)|\d+")


def files_under(folders: Iterable[Path]) -> Iterator[Path]:
    """Yield the files that a build may read. Links are followed, and hidden or generated files skipped."""
    for top in folders:
        for folder, subfolders, names in os.walk(top, followlinks=True):
            if folder != str(top) and (any(name in names for name in _TOOL_MARKERS) or _is_cycle(folder)):
                subfolders.clear()
                continue
            subfolders[:] = sorted(name for name in subfolders if name[0] != "." and name not in _NOT_SOURCE)
            yield from (Path(folder, name) for name in names if name[0] not in ".#")


def _is_cycle(folder: str) -> bool:
    """Is the folder a link to one of the folders above it?"""
    real = Path(os.path.realpath(folder)) if os.path.islink(folder) else None
    return real is not None and any(above.resolve().is_relative_to(real) for above in Path(folder).parents)


def is_inert(path: Path) -> bool:
    """Is the file a document, a backup, or a Python day or its examples? Builds seldom read those."""
    return _INERT.fullmatch(path.name) is not None


def is_another_day(day: Path, other: Path) -> bool:
    """Does `other` look like the file of another day? Its path then differs only in digits or suffix."""
    return re.sub(r"\d+", "", str(other.with_suffix(""))) == re.sub(r"\d+", "", str(day.with_suffix("")))


@contextmanager
def surroundings(content: str, params: dict[str, object]) -> Iterator[Path]:
    """Work in a new temporary folder, and yield the path of its `input.txt`, which holds `content`.

    The variable `SLEIGH_INPUT` has that path too, and `AOCD_EXTRA` has the parameters as JSON.
    """
    import json
    import shutil
    import tempfile

    os.environ["AOCD_EXTRA"] = json.dumps(params)
    scratch = Path(os.environ["SLEIGH_SCRATCH"])
    ignore_folder(scratch)
    scratch.mkdir(mode=0o700, exist_ok=True)
    file = Path(tempfile.mkdtemp(dir=scratch), "input.txt")
    file.write_bytes(content.encode())
    os.environ["SLEIGH_INPUT"] = str(file)
    previous_folder = os.getcwd()
    os.chdir(file.parent)
    try:
        yield file
    finally:
        os.chdir(previous_folder)
        # Windows cannot remove a file that is still open. The runner does so once the worker has ended.
        shutil.rmtree(file.parent, ignore_errors=True)


def is_fair(day: Any, text: str, params: dict[str, Any]) -> bool:
    """Call a day's [`fair_input`](shrink.md#how-it-keeps-an-input-fair). Pass this to `loaded.call`."""
    return bool(day.fair_input(text, **params))


def random_input(day: Any, seed: int, size: int, params: dict[str, Any]) -> str:
    """Call a day's `random_input` with a seeded `Random`. Pass this to `loaded.call`."""
    from random import Random

    return str(day.random_input(Random(seed), size, **params))
