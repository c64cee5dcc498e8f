"""Noting which files a day reads and writes.

What it reads is what `watch` must watch. If it writes, a fork would share those files with its parent.
An audit hook would see more, but it doubles the time of `copy.deepcopy`, so the functions are wrapped.
"""

from __future__ import annotations

import builtins
import io
import os

from sleigh.worker.fingerprints import fingerprint, is_installed

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

_MOST_FILES = 20_000


class FileUse:
    def __init__(self) -> None:
        self.has_written = False
        self.announce: Callable[[str, object], None] = lambda kind, body: None
        self._announced: set[tuple[str, str]] = set()
        self._ignored: tuple[str, ...] = ()

    def ignore_folder(self, folder: str | os.PathLike[str]) -> None:
        """An adapter's own files are no sources of the day, and nothing in them outlasts a run."""
        self._ignored += (
            os.path.join(os.path.abspath(folder), ""),
            os.path.join(os.path.realpath(folder), ""),
        )

    def start(self, announce: Callable[[str, object], None]) -> None:
        self.announce = announce
        builtins.open = io.open = _noting(io.open, self._note_open)
        os.open = _noting(os.open, self._note_os_open)
        os.mkdir = _noting(os.mkdir, self._note_write)

    def note_read(self, path: str | os.PathLike[str]) -> int | None:
        """Return the file's fingerprint."""
        mark = fingerprint(path)
        if name := self._news("read", path):
            self.announce("read", (name, mark))
        return mark

    def _note_write(self, path: Any, *_: object, **__: object) -> None:
        if name := self._news("wrote", path):
            self.has_written = True
            self.announce("wrote", name)

    def _note_open(self, file: Any, mode: str = "r", *_: object, **__: object) -> None:
        if not set(str(mode)) <= set("rbt"):
            self._note_write(file)
        elif name := self._news("read", file):
            self.announce("read", (name, fingerprint(name)))

    def _note_os_open(self, path: Any, flags: int, *_: object, **__: object) -> None:
        if flags & (os.O_WRONLY | os.O_RDWR):
            self._note_write(path)

    def _news(self, kind: str, path: Any) -> str | None:
        """Return the file's full name, unless it is of no interest or has been announced already."""
        if not isinstance(path, (str, bytes, os.PathLike)) or len(self._announced) > _MOST_FILES:
            return None
        name = os.path.abspath(os.fsdecode(path))
        if is_installed(name) or name.startswith(self._ignored) or (kind, name) in self._announced:
            return None
        self._announced.add((kind, name))
        return name


class Wrapper:
    """Stands in for a built-in function. A plain function would not do: in a class it becomes a method."""

    def __init__(self, function: Callable[..., Any], call: Callable[..., Any]) -> None:
        self.__wrapped__, self._call = function, call
        self.__name__, self.__doc__ = function.__name__, function.__doc__
        for abilities in (os.supports_dir_fd, os.supports_fd, os.supports_follow_symlinks):
            if function in abilities:
                abilities.add(self)

    def __call__(self, *args: Any, **kwargs: Any) -> Any:
        return self._call(self.__wrapped__, *args, **kwargs)


def _noting(function: Callable[..., Any], note: Callable[..., None]) -> Wrapper:
    def call(function: Callable[..., Any], *args: Any, **kwargs: Any) -> Any:
        try:  # noqa: SIM105
            note(*args, **kwargs)
        except (TypeError, OSError):
            pass  # The function itself says what is wrong with the call.
        return function(*args, **kwargs)

    return Wrapper(function, call)


file_use = FileUse()  # There is one for the process, as there is one `open`.
note_read, ignore_folder = file_use.note_read, file_use.ignore_folder
