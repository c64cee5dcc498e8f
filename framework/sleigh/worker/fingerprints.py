"""Telling whether a file has changed. Its size and time cannot tell: a copy or a quick save keeps both."""

from __future__ import annotations

import os
import stat
from io import FileIO
from zlib import crc32

_MOST_BYTES_READ = 4 * 2**20
_LIBRARY_FOLDERS = ("site-packages", "dist-packages")
STANDARD_LIBRARY = os.path.join(os.path.dirname(os.__file__), "")
_SYSTEM = (STANDARD_LIBRARY, "/proc/", "/dev/", "/sys/")
SLEIGH = os.path.join(os.path.dirname(os.path.dirname(__file__)), "")


def fingerprint(path: str | os.PathLike[str]) -> int | None:
    """Return a checksum of the file, or None if there is no such file. A huge file is known by its times."""
    try:
        status = os.stat(path)
        if not stat.S_ISREG(status.st_mode):
            return None
        if status.st_size > _MOST_BYTES_READ:
            return crc32(repr((status.st_size, status.st_mtime_ns, status.st_ctime_ns)).encode())
        with FileIO(path) as file:
            return crc32(file.readall())
    except (OSError, ValueError):
        return None


def is_installed(path: str) -> bool:
    """Does the file belong to the system, to Python or to a library? People do not edit those."""
    return path.startswith((*_SYSTEM, SLEIGH)) or any(name in path for name in _LIBRARY_FOLDERS)
