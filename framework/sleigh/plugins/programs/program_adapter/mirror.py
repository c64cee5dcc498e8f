"""A copy of a repository for an old program to run in, so that nothing that it does reaches the original.

The copy is kept from run to run, since that lets a compiler see what has not changed.
"""

from __future__ import annotations

import hashlib
import os
import re
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import count, islice
from pathlib import Path

from sleigh.adapting import files_under, try_to_lock

from .layout import day_in, year_in
from .sources import HEADERS, MOST_FILES, text_of

_LARGEST_BYTES = 2**21
_MEDIA = (".gif", ".png", ".jpg", ".jpeg", ".mp4", ".pdf", ".zip", ".exe", ".ipynb")
_TOKEN = re.compile(rb"53616c7465645f5f[0-9a-f]{48,}")
_SECRET_NAME = re.compile(r"session|cookie|token|secret", re.IGNORECASE)
_DEPTH = "a/b/repository"  # A path such as `../../input.txt` then stays within the scratch folder.


def files_to_mirror(root: Path, file: Path, year: int, day: int) -> list[Path]:
    """Leave out what belongs to other puzzles, unless the code names it."""

    def is_elsewhere(name: str) -> bool:
        return year_in(name) not in (None, year) or day_in(name) not in (None, day)

    own_parts = set(file.relative_to(root).parts)
    aside: dict[str, list[Path]] = {}
    kept: list[Path] = []
    for path in islice(files_under([root]), MOST_FILES):
        *folders, name = path.relative_to(root).parts
        is_source = path.suffix == file.suffix
        other = next((each for each in folders if each not in own_parts and is_elsewhere(each)), None)
        if other is None and not is_source and is_elsewhere(name) and not day_in(path.parent.name):
            other = path.stem
        if path.suffix.lower() not in _MEDIA:
            (kept if other is None else aside.setdefault(other, [])).append(path)
    for path in kept:  # The list grows as more is named.
        if aside and path.suffix in (file.suffix, ".toml", *HEADERS):
            for word in aside.keys() & set(
                os.fsdecode(b" ".join(re.findall(rb"[\w-]+", text_of(path)))).split()
            ):
                kept += [] if word.isdecimal() else aside.pop(word)
    return [file, *kept]


@contextmanager
def mirrored(root: Path, files: list[Path], home: Path, key: str) -> Iterator[Path]:
    """Hold a mirror that has these files and nothing else, and give its root."""
    name = hashlib.sha256(os.fsencode(f"{root}\0{key}")).hexdigest()[:16]
    home.mkdir(parents=True, exist_ok=True)
    for slot in count():
        with open(home / f"{name}-{slot}.lock", "wb") as lock:
            if try_to_lock(lock.fileno()):
                scratch = Path(os.path.realpath(home)) / f"{name}-{slot}"
                _bring_up_to_date(scratch, root, files)
                yield scratch / _DEPTH
                return


def scratch_of(mirror: Path) -> Path:
    return mirror.parents[_DEPTH.count("/")]


def _bring_up_to_date(scratch: Path, root: Path, files: list[Path]) -> None:
    mirror = scratch / _DEPTH
    wanted = {mirror / path.relative_to(root): path for path in files}
    needed_folders = {folder for path in wanted for folder in path.parents}
    for folder, inside, names in os.walk(scratch):
        for path in (Path(folder, name) for name in inside + names):
            if path.is_symlink() or (path.is_file() and path not in wanted):
                path.unlink()
            elif path.is_dir() and path not in needed_folders:
                shutil.rmtree(path)
    for copy, original in wanted.items():
        with suppress(FileNotFoundError):
            if original.is_file() and original.stat().st_size <= _LARGEST_BYTES:
                _update(copy, _without_token(original), original.stat().st_mode)
    for inner in (each.relative_to(mirror) for each in needed_folders if each.is_relative_to(mirror)):
        if (modules := root / inner / "node_modules").is_dir():
            with suppress(OSError):
                (mirror / inner / modules.name).symlink_to(modules, target_is_directory=True)


def _without_token(file: Path) -> bytes:
    data = file.read_bytes()
    if _SECRET_NAME.search(file.name):
        return re.sub(rb"[0-9a-f]{64,}", b"0", data)
    return _TOKEN.sub(b"0", data)


def _update(copy: Path, data: bytes, mode: int) -> None:
    if not (copy.is_file() and copy.read_bytes() == data):
        copy.parent.mkdir(parents=True, exist_ok=True)
        copy.write_bytes(data)
        copy.chmod(mode | 0o600)
