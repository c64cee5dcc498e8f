"""The temporary folder in which an example runs, as the worker sees it. `runner/workdir.py` makes it.

ROOT/files/home/elf/advent   the empty working folder, nested like the user's so that `..` stays inside
ROOT/backups/HASH.path       the name of a file elsewhere that the example has written
ROOT/backups/HASH            that file as it was before, if there was one
ROOT/numba                   numba's cache, since compiled code has the values of globals built in
"""

from __future__ import annotations

import os
import sys
from importlib.machinery import ModuleSpec, PathFinder

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

_VARIABLE = "SLEIGH_EXAMPLE_FOLDER"


class ExampleFolder:
    def __init__(self, root: str, users_folder: str) -> None:
        self.root, self.users_folder = root, users_folder
        self.files, self.backups = os.path.join(root, "files", ""), os.path.join(root, "backups")
        self._anchor = os.path.splitdrive(users_folder)[0] + os.sep
        self.working_folder = self.files + users_folder[len(self._anchor) :]

    @classmethod
    def current(cls) -> ExampleFolder | None:
        """Return the folder of the example that is running. This works in a day's child processes too."""
        value = os.environ.get(_VARIABLE)
        return cls(*value.split("\n", 1)) if value else None

    def enter(self) -> None:
        os.chdir(self.working_folder)
        os.environ[_VARIABLE] = f"{self.root}\n{self.users_folder}"
        os.environ["NUMBA_CACHE_DIR"] = os.path.join(self.root, "numba")
        sys.meta_path.append(self)

    def original(self, path: str) -> str | None:
        """Return the user's path that a path in this folder mirrors, or None if it is outside the folder."""
        full = os.path.join(os.path.abspath(path), "")
        if not full.startswith(self.files):
            return None
        return os.path.normpath(self._anchor + full[len(self.files) :])

    def find_spec(self, name: str, path: object = None, target: object = None) -> ModuleSpec | None:
        """Find modules among the user's files, so that `sys.path.append("..")` works without copies."""
        if path is not None:
            return None
        return PathFinder.find_spec(name, list(filter(None, map(self.original, map(str, sys.path)))))

    def missing_file(self, error: BaseException, line: str = "") -> str:
        """Return the user's file or folder that is missing here, if the error or its line of code names one.

        A missing folder is returned before its files: a day that only writes there must not get an old file.
        """
        for name in _names_in(error, line):
            names = name.replace(os.sep, "/").split("/")
            for path in ("/".join(names[: count + 1]) or "/" for count in range(len(names))):
                original = self.original(path)
                if original and os.path.exists(original) and not os.path.exists(path):
                    return original
        return ""

    def back_up(self, name: str) -> None:
        """Back up a file that is about to change, unless any process has done so already."""
        import hashlib

        name = os.path.realpath(name)
        backup = os.path.join(self.backups, hashlib.sha256(os.fsencode(name)).hexdigest()[:16])
        try:
            with open(f"{backup}.path", "xb") as record:
                if os.path.exists(name):
                    copy(name, backup)
                record.write(os.fsencode(name))  # This comes last, so that half a backup is never used.
        except OSError:
            pass  # The file has a backup, or is no ordinary file, or the day cannot open it either.


def copy(source: str | os.PathLike[str], target: str | os.PathLike[str]) -> None:
    """Copy a file with its mode and times. A folder is copied without its contents."""
    import shutil

    os.makedirs(target if os.path.isdir(source) else os.path.dirname(target), exist_ok=True)
    if os.path.isfile(source):
        shutil.copyfile(source, target)  # `copy2` needs a function that Wine lacks.
        shutil.copystat(source, target)
    elif not os.path.isdir(source):
        raise OSError(f"{source} is no ordinary file")


def _names_in(error: BaseException, line: str) -> Iterator[str]:
    """Yield possible file names. numpy names the file only in its message, and sqlite3 not at all."""
    import re

    chain = [error]
    for each in chain:
        names = [getattr(each, attribute, None) for attribute in ("filename", "filename2")]
        yield from (os.fsdecode(name) for name in names if isinstance(name, (str, bytes, os.PathLike)))
        yield from re.findall(r"[\w./\\-]*\w", str(each)[:1000])
        chain += [cause for cause in (each.__cause__, each.__context__) if cause and cause not in chain]
    yield from re.findall(r"""["']([^"']+)["']""", line)
