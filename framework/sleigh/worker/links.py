"""A folder of links that looks like another folder, and in which a file is copied before it is changed."""

from __future__ import annotations

import os

from sleigh import system


def fill(folder: str, original: str) -> None:
    for name in os.listdir(original):
        try:  # noqa: SIM105
            system.link(os.path.join(original, name), os.path.join(folder, name))
        except OSError:
            pass  # A day that needs this file says that it is missing.


def unshare(folder: str, original: str, inner: str) -> None:
    """Make sure that no link lies on the way from `folder` to `inner`, which is a path within it."""
    for name in inner.split(os.sep):
        folder, original = os.path.join(folder, name), os.path.join(original, name)
        if not system.is_link(folder):
            continue
        if os.path.isdir(folder):
            os.unlink(folder)
            os.mkdir(folder)
            fill(folder, original)
        elif os.path.isfile(folder):
            import shutil

            os.unlink(folder)
            shutil.copy2(original, folder)


def folders_in(folder: str) -> list[str]:
    """Return the folders in which people keep files. The others, such as `.venv`, may be huge."""
    paths = (os.path.join(folder, name) for name in os.listdir(folder) if not name.startswith((".", "_")))
    return [path for path in paths if os.path.isdir(path) and not os.path.exists(f"{path}/pyvenv.cfg")]
