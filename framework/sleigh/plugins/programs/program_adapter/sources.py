"""Finding the files that a program is built from. Compilers do not say, so a doubtful file is included."""

from __future__ import annotations

import hashlib
import os
import re
from collections.abc import Iterable
from contextlib import suppress
from itertools import islice
from pathlib import Path

from sleigh.adapting import files_under, is_another_day, is_inert, is_installed

HEADERS = (".h", ".hh", ".hpp", ".hxx")
MAX_FILES = 20_000
_MAX_BYTES_READ = 2**24
_COMPILER_SETTING = re.compile(r"FLAGS$|INCLUDE|^CPATH$|LIBRARY_PATH$|^CC$|^CXX$|^CLASSPATH$")
_SPLITS_AT_NEWLINES = re.compile(rb"""split\w*\([^\n]{0,40}['"/]\\(r\??\\)?n['"/]""", re.IGNORECASE)
_DROPS_BLANK_LINE = re.compile(rb"strip|trim|filter|\bif\b|:-1\]", re.IGNORECASE)
_WORD = re.compile(rb"\d+\.[a-z]+|[\w-]+")
_PATH = re.compile(rb"(?<![\w./-])(?:\.\./|\./|/|\.(?=\w+/))[\w./-]*\w")


def sources_of_build(day: Path, root: Path, folder: Path, command: list[str]) -> set[Path] | None:
    """Return all that a build in `folder` may read, or None if that is too much to keep track of."""
    words = [re.sub(r"^-[IL]|^--?[\w-]+=", "", word) for word in command]
    named = [Path(os.path.normpath(folder / word)) for word in words if word]
    named = [path for path in named if not str(path).startswith("/usr/")]
    files = set(islice(files_under([root, day.parent, *filter(os.path.isdir, named)]), MAX_FILES))
    # A compiler that is given a folder, or none, may read the other days as well.
    is_alone = day in named
    excluded = {path for path in files if is_inert(path) or (is_alone and is_another_day(day, path))}
    certain = {day, *filter(os.path.isfile, named)}
    sources = with_referenced_files(files - excluded | certain, root, excluded - {day.with_suffix(".toml")})
    return sources if max(len(files), len(sources)) < MAX_FILES else None


def with_referenced_files(files: set[Path], root: Path, excluded: Iterable[Path] = ()) -> set[Path]:
    """Add the files that these refer to: by a path such as `../aoc.h`, or by name if in `excluded`."""
    by_stem: dict[bytes, list[Path]] = {}
    for path in excluded:
        by_stem.setdefault(os.fsencode(path.name if path.stem.isdecimal() else path.stem), []).append(path)
    found, unread = set(files), list(files)
    while unread and len(found) < MAX_FILES:
        text = text_of(file := unread.pop())
        named = [path for word in by_stem.keys() & _WORD.findall(text) for path in by_stem[word]]
        for name in set(_PATH.findall(text)):
            for base in (file.parent, root):
                named += _files_at(Path(os.path.realpath(base / os.fsdecode(name))), name.startswith(b"."))
        unread += set(named) - found
        found.update(named)
    return found


def _files_at(path: Path, may_be_folder: bool) -> Iterable[Path]:
    if is_installed(str(path)):
        return []
    if os.path.isfile(path):
        return [path]
    return islice(files_under([path]), MAX_FILES) if may_be_folder else []


def compiler_settings() -> list[str]:
    settings = sorted(value for name, value in os.environ.items() if _COMPILER_SETTING.search(name))
    return [word for value in settings for word in re.split(rf"[\s{os.pathsep}]", value)]


def may_fail_on_final_newline(file: Path) -> bool:
    lines = text_of(file).splitlines()
    return any(_SPLITS_AT_NEWLINES.search(line) and not _DROPS_BLANK_LINE.search(line) for line in lines)


def text_of(path: Path) -> bytes:
    """Return a file's bytes, or nothing if the file is binary, huge or unreadable."""
    with suppress(OSError):
        data = path.read_bytes() if path.is_file() and path.stat().st_size <= _MAX_BYTES_READ else b""
        if b"\0" not in data:
            return data
    return b""


def path_regex(path: str) -> bytes:
    """Match a path as source code writes it, with either kind of slash."""
    return re.escape(os.fsencode(path)).replace(b"/", rb"(?:/|\\+)")


def digest(value: object) -> str:
    return hashlib.sha256(ascii(value).encode()).hexdigest()[:16]
