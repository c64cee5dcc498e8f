"""Which files a program may be made of. Compilers do not tell, so in doubt a file counts."""

from __future__ import annotations

import os
import re
from collections.abc import Iterable
from contextlib import suppress
from itertools import islice
from pathlib import Path

from sleigh.adapting import files_under, is_another_day, is_inert, is_installed

HEADERS = (".h", ".hh", ".hpp", ".hxx")
MOST_FILES = 20_000
_MOST_BYTES_READ = 2**18
_PATH = re.compile(rb"(?<![\w./-])(?:\.\./|\./|/|\.(?=\w+/))[\w./-]*\w")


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
        text = text_of(file := unread.pop())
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


def text_of(path: Path) -> bytes:
    with suppress(OSError):
        if (
            path.is_file()
            and path.stat().st_size <= _MOST_BYTES_READ
            and b"\0" not in (data := path.read_bytes())
        ):
            return data
    return b""
