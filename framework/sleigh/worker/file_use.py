"""Noting which files a day reads and writes, by wrapping `open` and the functions that move or remove one.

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

_MOST_BYTES_READ = 4 * 2**20
_LIBRARY_FOLDERS = ("site-packages", "dist-packages")
STANDARD_LIBRARY = os.path.join(os.path.dirname(os.__file__), "")
_SYSTEM = (STANDARD_LIBRARY, "/proc/", "/dev/", "/sys/")
SLEIGH = os.path.join(os.path.dirname(os.path.dirname(__file__)), "")

_MOST_READS = 100  # A fingerprint takes longer than the day's own reading of a small file.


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


class _Aside(_thread._local):
    """What a thread does inside this is Sleigh's own doing, and not the day's."""

    depth = 0

    def __enter__(self) -> None:
        self.depth += 1

    def __exit__(self, *_: object) -> None:
        self.depth -= 1


class FileUse:
    def __init__(self) -> None:
        self.is_on = self.has_written = False
        self.aside = _Aside()
        self.example_folder: ExampleFolder | None = None
        self.ignored: tuple[str, ...] = ()
        self._read: set[str] = set()
        self._written: set[str] = set()
        self._by_descriptor: dict[int, str] = {}  # `shutil.rmtree` names a file from its folder's descriptor.
        self._open_for_writing: list[Callable[[], Any]] = []

    def start(self) -> None:
        if not isinstance(os.open, Wrapper):
            builtins.open = io.open = Wrapper(io.open, self._open)
            os.open = Wrapper(os.open, self._os_open)
            for name in ("mkdir", "rmdir", "remove", "unlink"):
                setattr(os, name, Wrapper(getattr(os, name), self._change))
            os.rename, os.replace = Wrapper(os.rename, self._move), Wrapper(os.replace, self._move)
        self.is_on = True

    def reset(self, example_folder: ExampleFolder | None) -> None:
        self.example_folder = example_folder
        self.has_written, self._read, self._written = False, set(), set()

    def flush(self) -> None:
        """A script's end would write out the files that it has left open."""
        if self._open_for_writing and sys.implementation.name != "cpython":
            gc.collect()
        self._open_for_writing = [file for file in self._open_for_writing if file()]
        for file in self._open_for_writing:
            try:  # noqa: SIM105
                file().flush()
            except (AttributeError, OSError, ValueError):
                pass  # It is closed.

    def _open(self, real: Callable[..., Any], file: Any, mode: str = "r", *args: Any, **kwargs: Any) -> Any:
        if str(mode).strip("bt") == "r":
            self._before_reading(file)
            return real(file, mode, *args, **kwargs)
        self._before_writing(file)
        opened = real(file, mode, *args, **kwargs)
        self._open_for_writing.append(_weakref.ref(opened))
        return opened

    def _os_open(self, real: Callable[..., Any], path: Any, flags: int, *args: Any, **kwargs: Any) -> Any:
        name = self._whole_name(path, kwargs.get("dir_fd"))
        if flags & (os.O_WRONLY | os.O_RDWR | os.O_CREAT):
            self._before_writing(name)
        else:
            self._before_reading(name)
        descriptor = real(path, flags, *args, **kwargs)
        self._by_descriptor[descriptor] = name
        return descriptor

    def _change(self, real: Callable[..., Any], path: Any, *args: Any, **kwargs: Any) -> Any:
        self._before_writing(self._whole_name(path, kwargs.get("dir_fd")))
        return real(path, *args, **kwargs)

    def _move(self, real: Callable[..., Any], src: Any, dst: Any, **kwargs: Any) -> Any:
        source, target = os.path.abspath(os.fsdecode(src)), os.path.abspath(os.fsdecode(dst))
        inside = (os.path.join(top, name) for top, _, files in os.walk(source) for name in ["", *files])
        for name in [source, *inside]:
            self._before_writing(name)
            self._before_writing(target + name[len(source) :])
        return real(src, dst, **kwargs)

    def _whole_name(self, path: Any, folder: int | None) -> str:
        return os.path.join("" if folder is None else self._by_descriptor.get(folder, ""), os.fsdecode(path))

    def _before_reading(self, path: Any) -> None:
        if len(self._read) < _MOST_READS and (name := self._new_name(path, self._read)):
            note_read(name)

    def _before_writing(self, path: Any) -> None:
        if not (name := self._new_name(path, self._written)):
            return
        self.has_written = True
        if not self.is_in_example_folder(name):
            channel.announce("wrote", name)
            if self.example_folder:
                with self.aside:
                    self.example_folder.back_up(name)

    def _new_name(self, path: Any, seen: set[str]) -> str | None:
        """Return the file's full name and add it to `seen`, unless it is there or is none of the day's."""
        if not self.is_on or self.aside.depth or not isinstance(path, (str, bytes, os.PathLike)):
            return None
        name = os.path.abspath(os.fsdecode(path))
        if name in seen or self.is_ignored(name) or _is_a_librarys_import():
            return None
        seen.add(name)
        return name

    def is_ignored(self, name: str) -> bool:
        return is_installed(name) or name.startswith(self.ignored)

    def is_in_example_folder(self, name: str) -> bool:
        return self.example_folder is not None and self.example_folder.holds(name)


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

    def __reduce__(self) -> tuple[Any, ...]:
        return getattr, (self.__wrapped__, "__call__")


def _is_a_librarys_import() -> bool:
    """What a library keeps while it is imported, such as a list of fonts, has nothing of the input in it."""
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
        channel.announce("read", (name, checksum))
    return checksum


def ignore_folder(folder: str | os.PathLike[str]) -> None:
    """Mark a folder as an adapter's own. Its files are no sources, and what is written there stays."""
    file_use.ignored += os.path.join(os.path.abspath(folder), ""), os.path.join(os.path.realpath(folder), "")
