"""The journal: each file that a day is about to touch, with the state that the file is in before.

It is a file, so that a day's child processes can add to it and so that it outlasts `kill -9`.
"""

from __future__ import annotations

import os
import stat
from io import FileIO

from sleigh.worker import channel

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import BinaryIO

VARIABLE = "SLEIGH_JOURNAL"

# These are the ways to touch a file.
LOOK = "look"  # It asks whether the file is there, or how large it is.
LIST = "list"
READ = "read"
UPDATE = "update"  # It may both read and write.
APPEND = "append"
REPLACE = "replace"  # What the file held is lost unread.
NAME = "name"  # It hands the name to C code or to another program, which may do anything.

_FOLDER = "folder"


def stamp(path: str | os.PathLike[str]) -> str | None:
    """Return what changes whenever the file does, or None if there is no file."""
    try:
        status = os.stat(path)
    except (OSError, ValueError):
        return None
    return f"{_FOLDER if stat.S_ISDIR(status.st_mode) else status.st_size} {status.st_mtime_ns}"


def is_folder(stamp: str) -> bool:
    return stamp.startswith(_FOLDER)


def companions(path: str) -> list[str]:
    """Return the files whose names add an ending to this one's, as a database's log or index does."""
    folder, name = os.path.split(path)
    try:
        names = os.listdir(folder) if os.path.isfile(path) else []
    except OSError:
        return []
    return [os.path.join(folder, other) for other in names if other.startswith((f"{name}-", f"{name}."))]


def add(journal: str, touch: str, path: str) -> None:
    with FileIO(journal, "a") as file:
        channel.send(file, touch, (path, stamp(path)))


def entries(file: BinaryIO) -> Iterator[tuple[str, str, str | None]]:
    """Yield the touch, the path and the stamp of each entry from the file's position on."""
    while True:
        position = file.tell()
        try:
            touch, (path, before) = channel.receive(file)
        except (EOFError, ValueError, TypeError):  # A child process may be in the middle of an entry.
            file.seek(position)
            return
        yield touch, path, before
