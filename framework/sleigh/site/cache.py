"""The site's address and folders, and the files cached from it.

Each cached file has a seal: an empty file beside it, named after the content's hash, that proves it intact.
"""

import os
import re
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from sleigh.core.errors import SleighError
from sleigh.core.state import state_folder, workspace_cache
from sleigh.core.storage import digest, write_atomically
from sleigh.core.workspace import Workspace

_REAL_HOST = "adventofcode.com"
_LOOPBACK = re.compile(
    r"https?://(localhost|127(\.(25[0-5]|2[0-4]\d|1?\d?\d)){3}|\[::1\])(:\d{1,5})?(/[\w/-]*)?"
)

_MARKERS = {
    ".gitignore": b"# Inputs and puzzle pages must not be published.\n*\n",
    "CACHEDIR.TAG": b"Signature: 8a477f597d28d172789f06886806bc55\n# This cache was made by Sleigh.\n",
}


class SiteFolders(NamedTuple):
    url: str
    is_loopback: bool
    cache: Path
    """For what can be fetched again."""
    state: Path
    """For what cannot be fetched again. It survives `git clean`, and all workspaces share it."""


def site_folders(workspace: Workspace | None) -> SiteFolders:
    stand_in = os.environ.get("AOC_URL", "").rstrip("/")
    if stand_in and not _LOOPBACK.fullmatch(stand_in):
        raise SleighError(
            "AOC_URL must be on loopback, as in http://127.0.0.1:8000: your token is sent to it."
        )
    name = "loopback" if stand_in else _REAL_HOST
    return SiteFolders(
        url=stand_in or f"https://{_REAL_HOST}",
        is_loopback=bool(stand_in),
        cache=workspace_cache(workspace) / name,
        state=state_folder() / name,
    )


def prepare(site_folder: Path) -> None:
    """Make the cache, hidden from git and backups. If it is read-only, fail before a request is spent."""
    root = site_folder.parent
    try:
        # A root that already holds other files is the user's, so only the site's folder is hidden.
        is_root_in_use = root.is_dir() and any(root.iterdir())
        for folder in [site_folder] if is_root_in_use else [root, site_folder]:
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
    """The new seal is written first and the old one removed last, so the file is sealed at every moment."""
    if path.exists() and read(path) is None:  # Keep a copy, in case it was edited on purpose.
        write_atomically(path.with_name(f"{path.name}.damaged"), path.read_bytes())
    write_atomically(seal := _seal(path, data), b"")
    write_atomically(path, data)
    for old in set(path.parent.glob(f".{path.name}.*.seal")) - {seal}:
        old.unlink(missing_ok=True)


def _seal(path: Path, data: bytes) -> Path:
    return path.with_name(f".{path.name}.{digest(data)}.seal")
