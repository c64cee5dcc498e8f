"""Which files a program may be made of. Compilers do not tell, so in doubt a file counts."""

from __future__ import annotations

import os
import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import islice
from pathlib import Path

from sleigh.worker.fingerprints import is_installed

MOST_FILES = 20_000
_MOST_BYTES_READ = 2**18
_NOT_SOURCE = ("__pycache__", "node_modules")
_MADE_BY_TOOLS = ("pyvenv.cfg", "CACHEDIR.TAG")  # These mark an environment, a cache or Cargo's `target`.
_INERT = re.compile(r".*(\.(md|svg|gif|png|log|tmp|bak)|~)|day\d+(_[\w-]+)?\.(py|toml)|\d+")
_PATH = re.compile(rb"(?<![\w./-])(?:\.\./|\./|/|\.(?=\w+/))[\w./-]*\w")


def files_under(folders: Iterable[Path]) -> Iterator[Path]:
    """Yield the files that people write, behind links too, and leave out what tools make."""
    visited = set()
    for top in folders:
        for folder, inside, names in os.walk(top, followlinks=True):
            is_new = (real := os.path.realpath(folder)) not in visited
            visited.add(real)
            if not is_new or (folder != str(top) and any(name in names for name in _MADE_BY_TOOLS)):
                inside.clear()
                continue
            inside[:] = sorted(name for name in inside if name[0] != "." and name not in _NOT_SOURCE)
            yield from (Path(folder, name) for name in names if name[0] not in ".#")


def is_inert(path: Path) -> bool:
    """Is this a document, a backup, or a Python day or its examples? Those serve only when they are named."""
    return _INERT.fullmatch(path.name) is not None


def is_another_day(day: Path, other: Path) -> bool:
    return re.sub(r"\d+", "", str(other.with_suffix(""))) == re.sub(r"\d+", "", str(day.with_suffix("")))


def sources_of_build(day: Path, folders: list[Path], command: list[str]) -> set[Path] | None:
    """Return all that a build may read, or None if that is too much to keep track of.

    The first of the folders is the one in which it runs.
    """
    words = [re.sub(r"^-[IL]|^--?[\w-]+=", "", word) for word in command]
    named = [Path(os.path.normpath(folders[0] / word)) for word in words if word]
    named = [path for path in named if not str(path).startswith("/usr/")]
    files = set(islice(files_under([*folders, *filter(os.path.isdir, named)]), MOST_FILES))
    # A compiler that is handed a folder, or none, may take in the other days as well.
    is_alone = day in named
    aside = {path for path in files if is_inert(path) or (is_alone and is_another_day(day, path))}
    certain = {day, *filter(os.path.isfile, named)}
    sources = with_all_they_name(files - aside | certain, folders[0], aside - {day.with_suffix(".toml")})
    return sources if max(len(files), len(sources)) < MOST_FILES else None


def with_all_they_name(files: set[Path], root: Path, aside: Iterable[Path] = ()) -> set[Path]:
    """Add what the files refer to by a path, such as `../aoc.h`, and those `aside` that they name."""
    by_stem: dict[bytes, list[Path]] = {}
    for path in aside:
        by_stem.setdefault(os.fsencode(path.name if path.stem.isdecimal() else path.stem), []).append(path)
    found, unread = set(files), list(files)
    while unread and len(found) < MOST_FILES:
        text = _text_of(file := unread.pop())
        named = [path for word in by_stem.keys() & _words_in(text) for path in by_stem[word]]
        for name in set(_PATH.findall(text)):
            for base in (file.parent, root):
                named += _files_at(Path(os.path.realpath(base / os.fsdecode(name))), name.startswith(b"."))
        unread += set(named) - found
        found.update(named)
    return found


def _words_in(text: bytes) -> list[bytes]:
    return re.findall(rb"\d+\.[a-z]+|[\w-]+", text)


def _files_at(path: Path, may_be_folder: bool) -> Iterable[Path]:
    if is_installed(str(path)):
        return []
    if os.path.isfile(path):
        return [path]
    return islice(files_under([path]), MOST_FILES) if may_be_folder else []


def _text_of(path: Path) -> bytes:
    with suppress(OSError):
        if (
            path.is_file()
            and path.stat().st_size <= _MOST_BYTES_READ
            and b"\0" not in (data := path.read_bytes())
        ):
            return data
    return b""
