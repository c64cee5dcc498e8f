"""Tracking the files that a day uses, by wrapping `open` and the functions that move or remove a file.

`watch` and the gate need a fingerprint of each file that was read. An example's writes are backed up.
"""

from __future__ import annotations

import _thread
import _weakref
import builtins
import gc
import io
import os
import stat
import sys
from io import FileIO
from zlib import crc32

from sleigh.worker import channel
from sleigh.worker.example_folder import ExampleFolder

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from types import FrameType
    from typing import Any

_MOST_READS = 100  # Fingerprinting a small file takes longer than the day takes to read it.
_MOST_BYTES_READ = 4 * 2**20
_LIBRARY_FOLDERS = ("site-packages", "dist-packages")
STANDARD_LIBRARY = os.path.join(os.path.dirname(os.__file__), "")
_SYSTEM = (STANDARD_LIBRARY, "/proc/", "/dev/", "/sys/")
SLEIGH = os.path.join(os.path.dirname(os.path.dirname(__file__)), "")


class FileUse:
    def __init__(self) -> None:
        self.is_tracking = False
        self.untracked = _Untracked()
        self.example_folder: ExampleFolder | None = None
        self.ignored: tuple[str, ...] = ()
        self._read: set[str] = set()
        self.written: set[str] = set()
        self._by_descriptor: dict[int, str] = {}  # `shutil.rmtree` names files relative to a descriptor.
        self._open_for_writing: list[Callable[[], Any]] = []

    def start(self) -> None:
        if not isinstance(os.open, Wrapper):
            builtins.open = io.open = Wrapper(io.open, self._open)
            os.open = Wrapper(os.open, self._os_open)
            for name in ("mkdir", "rmdir", "remove", "unlink"):
                setattr(os, name, Wrapper(getattr(os, name), self._change))
            os.rename, os.replace = Wrapper(os.rename, self._move), Wrapper(os.replace, self._move)
        self.is_tracking = True

    def reset(self, example_folder: ExampleFolder | None) -> None:
        self.example_folder = example_folder
        self._read, self.written = set(), set()

    def flush(self) -> None:
        """Flush the files that the day has left open, as the end of a script would."""
        if self._open_for_writing and sys.implementation.name != "cpython":
            gc.collect()
        self._open_for_writing = [file for file in self._open_for_writing if file()]
        for file in self._open_for_writing:
            try:  # noqa: SIM105
                file().flush()
            except (AttributeError, OSError, ValueError):
                pass  # The file is closed.

    def _open(self, real: Callable[..., Any], file: Any, mode: str = "r", *args: Any, **kwargs: Any) -> Any:
        if str(mode).strip("bt") == "r":
            self._before_reading(file)
            return real(file, mode, *args, **kwargs)
        self._before_writing(file)
        opened = real(file, mode, *args, **kwargs)
        self._open_for_writing.append(_weakref.ref(opened))
        return opened

    def _os_open(self, real: Callable[..., Any], path: Any, flags: int, *args: Any, **kwargs: Any) -> Any:
        name = self._full_name(path, kwargs.get("dir_fd"))
        if flags & (os.O_WRONLY | os.O_RDWR | os.O_CREAT):
            self._before_writing(name)
        else:
            self._before_reading(name)
        descriptor = real(path, flags, *args, **kwargs)
        self._by_descriptor[descriptor] = name
        return descriptor

    def _change(self, real: Callable[..., Any], path: Any, *args: Any, **kwargs: Any) -> Any:
        self._before_writing(self._full_name(path, kwargs.get("dir_fd")))
        return real(path, *args, **kwargs)

    def _move(self, real: Callable[..., Any], src: Any, dst: Any, **kwargs: Any) -> Any:
        source, target = os.path.abspath(os.fsdecode(src)), os.path.abspath(os.fsdecode(dst))
        inside = (os.path.join(top, name) for top, _, files in os.walk(source) for name in ["", *files])
        for name in [source, *inside]:
            self._before_writing(name)
            self._before_writing(target + name[len(source) :])
        return real(src, dst, **kwargs)

    def _full_name(self, path: Any, folder: int | None) -> str:
        return os.path.join("" if folder is None else self._by_descriptor.get(folder, ""), os.fsdecode(path))

    def _before_reading(self, path: Any) -> None:
        if len(self._read) < _MOST_READS and (name := self._new_name(path, self._read)):
            self._read.add(name)
            note_read(name)

    def _before_writing(self, path: Any) -> None:
        if not (name := self._new_name(path, self.written)):
            return
        self.written.add(name)
        if not self.is_in_example_folder(name):
            channel.notify("wrote", name)
            if self.example_folder:
                with self.untracked:
                    self.example_folder.back_up(name)

    def _new_name(self, path: Any, seen: set[str]) -> str | None:
        """Return the file's full name, or None if it is in `seen` or is not to be tracked."""
        if not self.is_tracking or self.untracked.depth or not isinstance(path, (str, bytes, os.PathLike)):
            return None
        name = os.path.abspath(os.fsdecode(path))
        if name in seen or self.is_ignored(name) or _is_importing_library():
            return None
        return name

    def is_ignored(self, name: str) -> bool:
        return is_installed(name) or name.startswith(self.ignored)

    def is_in_example_folder(self, name: str) -> bool:
        return self.example_folder is not None and name.startswith(self.example_folder.root)


class _Untracked(_thread._local):
    """A context manager inside which the current thread's files are Sleigh's, and are not tracked."""

    depth = 0

    def __enter__(self) -> None:
        self.depth += 1

    def __exit__(self, *_: object) -> None:
        self.depth -= 1


class Wrapper:
    """Replaces a built-in function such as `open`. Unlike a function, it never becomes a bound method."""

    def __init__(self, function: Callable[..., Any], call: Callable[..., Any]) -> None:
        """A call goes to `call(function, *args, **kwargs)`."""
        self.__wrapped__, self._call = function, call
        self.__name__, self.__doc__ = function.__name__, function.__doc__
        for supported in (os.supports_dir_fd, os.supports_fd, os.supports_follow_symlinks):
            if function in supported:
                supported.add(self)

    def __call__(self, *args: Any, **kwargs: Any) -> Any:
        return self._call(self.__wrapped__, *args, **kwargs)

    def __reduce__(self) -> tuple[Any, ...]:
        return getattr, (self.__wrapped__, "__call__")


def _is_importing_library() -> bool:
    """Files that a library uses on import, such as a font cache, do not depend on the input."""
    frame: FrameType | None = sys._getframe(4)  # The frames in between are this module's.
    while frame and not frame.f_code.co_filename.startswith("<frozen importlib"):
        file = frame.f_code.co_filename
        frame = frame.f_back if is_installed(file) or file.startswith("<frozen") else None
    return frame is not None


file_use = FileUse()  # There is one for the process, as there is one `open`.


def note_read(path: str | os.PathLike[str]) -> int | None:
    """Count a file among the day's sources, even if Python never opens it. Return its fingerprint."""
    name, checksum = os.path.abspath(path), fingerprint(path)
    if not (file_use.is_ignored(name) or file_use.is_in_example_folder(name)):
        channel.notify("read", (name, checksum))
    return checksum


def ignore_folder(folder: str | os.PathLike[str]) -> None:
    """Stop tracking a folder: its files are not the day's sources, and writes to it are not undone."""
    file_use.ignored += os.path.join(os.path.abspath(folder), ""), os.path.join(os.path.realpath(folder), "")


def fingerprint(path: str | os.PathLike[str]) -> int | None:
    """Return a file's checksum, or None if there is no such file. Over 4 MB, only size and times count."""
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
    """Does the file belong to the system, to Python, to Sleigh or to a library? Users do not edit those."""
    return path.startswith((*_SYSTEM, SLEIGH)) or any(name in path for name in _LIBRARY_FOLDERS)
