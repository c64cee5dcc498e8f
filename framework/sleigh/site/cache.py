"""One account's cached files, each with a seal that shows it to be whole."""

import os
from contextlib import suppress
from pathlib import Path

from sleigh.core.digests import digest
from sleigh.core.errors import SleighError
from sleigh.core.storage import write_atomically

_MARKERS = {
    ".gitignore": b"# Inputs and puzzle pages must not be published.\n*\n",
    "CACHEDIR.TAG": b"Signature: 8a477f597d28d172789f06886806bc55\n# This cache was made by Sleigh.\n",
}


def prepare(site_folder: Path) -> None:
    """Make the cache, hidden from git and backups. If it is read-only, fail before a request is spent."""
    root = site_folder.parent
    try:
        # A folder that already holds other things is the user's, and not ours to hide.
        for folder in [site_folder] if root.is_dir() and any(root.iterdir()) else [root, site_folder]:
            for name, content in _MARKERS.items():
                if not (folder / name).exists():
                    write_atomically(folder / name, content)
        write_atomically(probe := site_folder / f".{os.urandom(4).hex()}.probe", b"", durable=False)
        probe.unlink()
    except SleighError as error:
        raise SleighError(f"{error} Make the cache writable, or set AOC_CACHE_DIR.") from None


def read(path: Path) -> bytes | None:
    """Return the file as it was written, or None if it is missing or damaged."""
    with suppress(OSError):
        data = path.read_bytes()
        if _seal(path, data).exists():
            return data
    return None


def write(path: Path, data: bytes) -> None:
    """The seal is an empty file named for the content and made first, so every moment is consistent."""
    if path.exists() and read(path) is None:  # Someone may have edited it on purpose.
        write_atomically(path.with_name(f"{path.name}.damaged"), path.read_bytes())
    write_atomically(seal := _seal(path, data), b"")
    write_atomically(path, data)
    for old in set(path.parent.glob(f".{path.name}.*.seal")) - {seal}:
        old.unlink(missing_ok=True)


def _seal(path: Path, data: bytes) -> Path:
    return path.with_name(f".{path.name}.{digest(data)}.seal")
