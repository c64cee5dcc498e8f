"""The folder in which a loaded day works.

The input that the user asked for runs in their own folder, as a script would. Every other input, such as an
example, runs in an empty one, and what it writes elsewhere is undone.
"""

import filecmp
import os
import re
import shutil
import tempfile
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from sleigh.core.errors import SleighError
from sleigh.core.storage import create
from sleigh.worker.example_folder import ExampleFolder, copy

MOST_COPIES = 50  # Each costs another run of the example.


class Workdir:
    def __init__(self, saved_folder: Path, on_copy: Callable[[Path], None], *, is_private: bool) -> None:
        self.users_folder = Path.cwd()
        self.saved: list[Path] = []
        """The files that examples have made, by their paths in `saved_folder`."""
        self._saved_folder, self._on_copy = saved_folder, on_copy
        self._used_names: set[str] = set()
        self._copies: list[Path] = []
        self._folder: ExampleFolder | None = None
        self._as_created: dict[Path, object] = {}
        self._needs_copy = False
        if is_private:
            self.make()

    @property
    def root(self) -> str | None:
        """Return the root of the example's folder, or None if the day works in the user's own."""
        return self._folder.root if self._folder else None

    @property
    def is_dirty(self) -> bool:
        """Does the next input need a new folder?"""
        return self._folder is not None and (self._needs_copy or _contents(self._folder) != self._as_created)

    def add_copy(self, original: Path) -> bool:
        """Copy this file of the user's into each later folder. Return False if that adds nothing."""
        if original in self._copies or len(self._copies) >= MOST_COPIES:
            return False
        self._copies.append(original)
        self._needs_copy = True
        return True

    def make(self) -> None:
        root = os.path.realpath(tempfile.mkdtemp(prefix="sleigh-example-"))
        self._folder = folder = ExampleFolder(root, str(self.users_folder))
        os.makedirs(folder.working_folder)
        os.mkdir(folder.backups)
        for original in self._copies:
            self._on_copy(original)
            with suppress(OSError):  # The example then fails, and reports the missing file.
                copy(original, Path(folder.files, *original.parts[1:]))
        self._as_created, self._needs_copy = _contents(folder), False

    def remove(self, input_name: str = "") -> None:
        """Save the input's files, and undo its writes. The day must have ended, or it might write more."""
        folder, self._folder = self._folder, None
        if not folder:
            return
        backups = _backups(folder)
        try:
            if not self._needs_copy:  # Otherwise the input runs again.
                self._save(self._new_files(folder, backups), input_name)
        finally:
            _restore(backups)
            shutil.rmtree(folder.root, ignore_errors=True)

    def _new_files(self, folder: ExampleFolder, backups: dict[Path, Path]) -> dict[Path, Path]:
        """Map each file that was made or changed to the path that it has in a script's run."""
        changed = (path for path, stamp in _contents(folder).items() if stamp != self._as_created.get(path))
        inside = {path: Path(original) for path in changed if (original := folder.original(str(path)))}
        elsewhere = {path: path for path, backup in backups.items() if not _is_unchanged(path, backup)}
        return {path: original for path, original in (inside | elsewhere).items() if path.is_file()}

    def _save(self, files: dict[Path, Path], input_name: str) -> None:
        if not files:
            return
        target = self._target(input_name)
        shutil.rmtree(target, ignore_errors=True)
        self.saved[:] = [path for path in self.saved if not path.is_relative_to(target)]
        with suppress(OSError, SleighError):  # A read-only cache keeps no example from running.
            create(self._saved_folder.parent / ".gitignore", b"*\n")
            for file, original in files.items():
                copy(file, saved := target / _path_below(original, self.users_folder))
                self.saved.append(saved)

    def _target(self, input_name: str) -> Path:
        """Each example gets a folder of its own. Inputs without a name, which may be thousands, share one."""
        if not input_name:
            return self._saved_folder / "other-input"
        name = stem = re.sub(r"\W+", "-", input_name)[:60].strip("-") or "example"
        number = 1
        while name.casefold() in self._used_names:
            number += 1
            name = f"{stem}-{number}"
        self._used_names.add(name.casefold())
        return self._saved_folder / name


def _path_below(file: Path, folder: Path) -> Path:
    """Return the path from the folder to the file, without any leading `..`."""
    shared = next((each for each in file.parents if folder.is_relative_to(each)), file.anchor)
    return file.relative_to(shared)


def _contents(folder: ExampleFolder) -> dict[Path, object]:
    """Map every path under the root to a value that changes whenever the file does."""
    contents: dict[Path, object] = {}
    for parent, folders, files in os.walk(folder.root):
        contents |= {Path(parent, name): "folder" for name in folders}
        for path in (Path(parent, name) for name in files):
            with suppress(OSError):
                status = path.lstat()
                contents[path] = status.st_size, status.st_mtime_ns
    return contents


def _backups(folder: ExampleFolder) -> dict[Path, Path]:
    """Map each file written outside the folder to its backup, which does not exist for a new file."""
    names = {record: record.read_bytes() for record in Path(folder.backups).glob("*.path")}
    return {Path(os.fsdecode(name)): record.with_suffix("") for record, name in names.items() if name}


def _is_unchanged(path: Path, backup: Path) -> bool:
    return backup.is_file() and path.is_file() and filecmp.cmp(path, backup, shallow=False)


def _restore(backups: dict[Path, Path]) -> None:
    for path, backup in sorted(backups.items(), reverse=True):  # A folder comes after its files.
        with suppress(OSError):
            if backup.exists():
                copy(backup, path)
            elif path.is_dir():
                path.rmdir()
            else:
                path.unlink()
