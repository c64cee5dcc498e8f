"""For code that runs in a worker, such as an adapter. It needs Python 3.9 or newer, and no library."""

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


@contextmanager
def surroundings(content: str, params: dict[str, object]) -> Iterator[Path]:
    """Work in a new folder with an `input.txt`, and with an example's parameters where aocd puts them."""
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
    before = os.getcwd()
    os.chdir(file.parent)
    try:
        yield file
    finally:
        os.chdir(before)
        # Windows keeps a file that the day has left open. The runner removes it once the worker has ended.
        shutil.rmtree(file.parent, ignore_errors=True)


def is_fair(day: Any, text: str, params: dict[str, Any]) -> bool:
    return bool(day.fair_input(text, **params))


def random_input(day: Any, seed: int, size: int, params: dict[str, Any]) -> str:
    from random import Random

    return str(day.random_input(Random(seed), size, **params))
