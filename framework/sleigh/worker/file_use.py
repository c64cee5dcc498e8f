"""Noting which files a day touches, just before it does.

Python's audit events tell of any file that a library names. But listening to them doubles the time of
`copy.deepcopy`, so the runner may leave them out, and the usual functions are wrapped as well.
"""

from __future__ import annotations

import _thread
import _weakref
import builtins
import gc
import io
import os
import sys

from sleigh.worker import channel, journal, links
from sleigh.worker.fingerprints import fingerprint, is_installed

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator
    from types import FrameType
    from typing import Any

_PRIVATE = "SLEIGH_PRIVATE_FOLDER"
_LONGEST_NAME = 4096
_RESOLVE = "resolve"
_WRITING = (journal.UPDATE, journal.APPEND, journal.REPLACE)
# In both of these the first that fits counts.
_MODES = {"w": journal.REPLACE, "+": journal.UPDATE, "r": journal.READ}
_FLAGS = {os.O_TRUNC: journal.REPLACE, os.O_RDWR: journal.UPDATE, os.O_WRONLY: journal.APPEND}
_EVENTS = {
    **dict.fromkeys(("os.listdir", "os.scandir"), journal.LIST),
    **dict.fromkeys(("os.remove", "os.rename"), journal.REPLACE),
}
# These are the interpreter's own events. They are many, and are passed over only to save time.
_NOT_OF_FILES = (
    "builtins.",
    "sys.",
    "object.",
    "marshal.",
    "pickle.",
    "os.putenv",
    "import",
    "compile",
    "exec",
)
_SEPARATORS = str.maketrans(dict.fromkeys("'\"<>|;?=", " "))


class _Aside(_thread._local):
    """What a thread does inside this is Sleigh's own doing, and not the day's."""

    depth = 0

    def __enter__(self) -> None:
        self.depth += 1

    def __exit__(self, *_: object) -> None:
        self.depth -= 1


class FileUse:
    def __init__(self) -> None:
        self.has_written = False
        self.knows_its_folder = False
        """Whether the day has asked where the working folder is, and so may hold on to it."""
        self.is_on = False
        self.sources: dict[str, int | None] = {}
        """The fingerprint of each file of the day's code."""
        self._has_hook = False
        self._written: list[Callable[[], Any]] = []
        self._noted: set[tuple[str, str]] = set()
        self._ignored: tuple[str, ...] = ()
        self.aside = _Aside()

    def ignore_folder(self, folder: str | os.PathLike[str]) -> None:
        """An adapter's own files are no sources of the day, and nothing in them outlasts a run."""
        self._ignored += (
            os.path.join(os.path.abspath(folder), ""),
            os.path.join(os.path.realpath(folder), ""),
        )

    def start(self) -> None:
        if not isinstance(os.open, Wrapper):
            builtins.open = io.open = Wrapper(self._noting(io.open, self._note_open), self._keep_if_written)
            os.open = self._noting(os.open, self._note_os_open)
            os.mkdir = self._noting(os.mkdir, lambda path, *_, **__: self._note(journal.APPEND, path))
            os.stat = self._noting(os.stat, lambda path, **_: self._note(journal.LOOK, path))
            # `realpath` would lead out of the private folder.
            os.lstat = self._noting(os.lstat, lambda path, **_: self._note(_RESOLVE, path))
            os.getcwd = self._noting(os.getcwd, lambda: setattr(self, "knows_its_folder", True))
        self.is_on = True

    def work_in(self, folder: str, private: str | None, journal_file: str, hears_events: bool) -> None:
        """`private` is a folder of links that stands in for `folder`. Child processes are told too."""
        os.chdir(private or folder)
        os.environ[_PRIVATE] = f"{private}\n{folder}" if private else ""
        os.environ[journal.VARIABLE] = journal_file
        self.has_written = self.knows_its_folder = False
        self.begin_input()
        if hears_events:
            self.hear_events()

    def begin_input(self) -> None:
        self._noted = set()

    def hear_events(self) -> None:
        if not self._has_hook:  # A hook cannot be taken out again.
            sys.addaudithook(self._on_event)
        self._has_hook = True

    def flush(self) -> None:
        """A script's end would write out the files that it has left open."""
        if self._written and sys.implementation.name != "cpython":
            gc.collect()
        self._written = [file for file in self._written if file()]
        for file in self._written:
            try:  # noqa: SIM105
                file().flush()
            except (AttributeError, OSError, ValueError):
                pass  # It is closed.

    def _keep_if_written(self, function: Callable[..., Any], *args: Any, **kwargs: Any) -> Any:
        if getattr(file := function(*args, **kwargs), "mode", "").strip("bt") != "r":
            self._written.append(_weakref.ref(file))
        return file

    def note_read(self, path: str | os.PathLike[str]) -> int | None:
        """Return the file's fingerprint."""
        with self.aside:
            mark = fingerprint(path)
            if name := self._news("source", path):
                self.sources[name] = mark
                channel.announce("read", (_original(name), mark))
        return mark

    def _noting(self, function: Callable[..., Any], note: Callable[..., None]) -> Wrapper:
        def call(function: Callable[..., Any], *args: Any, **kwargs: Any) -> Any:
            self._guarded(note, *args, **kwargs)
            return function(*args, **kwargs)

        return Wrapper(function, call)

    def _guarded(self, note: Callable[..., None], /, *args: Any, **kwargs: Any) -> None:
        if self.is_on and not self.aside.depth:
            try:
                with self.aside:
                    note(*args, **kwargs)
            except (TypeError, ValueError, OSError):
                pass  # The function itself says what is wrong with the call.

    def _on_event(self, event: str, args: tuple[Any, ...]) -> None:
        if not event.startswith(_NOT_OF_FILES):
            self._guarded(self._note_event, event, args)

    def _note_event(self, event: str, args: tuple[Any, ...]) -> None:
        if event == "open":
            self._note_os_open(args[0], args[2])
        else:
            for name in _names_in(args):
                self._note(_EVENTS.get(event, journal.NAME), name)

    def _note_open(self, file: Any, mode: str = "r", *_: object, **__: object) -> None:
        self._note(next((touch for letter, touch in _MODES.items() if letter in mode), journal.APPEND), file)

    def _note_os_open(self, path: Any, flags: int, *_: object, **__: object) -> None:
        self._note(next((touch for flag, touch in _FLAGS.items() if flags & flag), journal.READ), path)

    def _note(self, touch: str, path: Any) -> None:
        if not (name := self._news(touch, path)) or _is_a_librarys_import():
            return
        original = _original(name)
        self.has_written |= touch in _WRITING
        if touch == journal.READ:
            channel.announce("read", (original, fingerprint(original)))
        elif original == name and touch in _WRITING:
            channel.announce("wrote", name)
        elif original != name and touch != journal.LOOK:
            private, folder = os.environ[_PRIVATE].split("\n", 1)
            # A search of the whole tree would pass over a link to a folder.
            for each in [name, *(links.folders_in(name) if touch == journal.LIST else [])]:
                links.unshare(private, folder, each[len(private) + 1 :])
        real = os.path.realpath(name)
        if _original(real) == real and touch != _RESOLVE and os.environ.get(journal.VARIABLE):
            journal.add(os.environ[journal.VARIABLE], touch, real)
        if touch == journal.NAME:
            for companion in journal.companions(name):
                self._note(touch, companion)

    def _news(self, touch: str, path: Any) -> str | None:
        """Return the file's full name, unless it is of no interest or has been noted already."""
        if not isinstance(path, (str, bytes, os.PathLike)):
            return None
        name = os.path.abspath(os.fsdecode(path))
        # From Python 3.14 the event for a new process has its environment, which names the journal.
        is_journal = name == os.environ.get(journal.VARIABLE)
        is_ours = is_journal or name.startswith(self._ignored) or _is_compiled_code(name)
        if is_installed(name) or is_ours or (touch, name) in self._noted:
            return None
        self._noted.add((touch, name))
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

    def __reduce__(self) -> tuple[Any, ...]:
        return getattr, (self.__wrapped__, "__call__")


def _original(name: str) -> str:
    """Return the user's own file for which a file in the private folder stands."""
    private, _, folder = os.environ.get(_PRIVATE, "").partition("\n")
    is_private = private and os.path.join(name, "").startswith(os.path.join(private, ""))
    return os.path.join(folder, name[len(private) + 1 :]) if is_private else name


def _is_compiled_code(name: str) -> bool:
    folder, is_inside, file = name.rpartition(f"{os.sep}__pycache__")
    return bool(is_inside) and (not file or os.path.exists(f"{folder}{file.partition('.')[0]}.py"))


def _names_in(value: Any) -> Iterator[str]:
    """Yield each string that may be a file's name, be it a word of a command or the path of a URI."""
    if isinstance(value, (list, tuple)):
        for item in value:
            yield from _names_in(item)
    elif isinstance(value, (str, bytes, os.PathLike)) and 0 < len(text := os.fsdecode(value)) < _LONGEST_NAME:
        if text.isprintable():
            yield text
        yield from filter(str.isprintable, text.removeprefix("file:").translate(_SEPARATORS).split())


def _is_a_librarys_import() -> bool:
    """What a library keeps while it is imported, such as a list of fonts, has nothing of the input in it."""
    frame: FrameType | None = sys._getframe()
    while frame and not frame.f_code.co_filename.startswith("<frozen importlib"):
        file = frame.f_code.co_filename
        frame = frame.f_back if is_installed(file) or file.startswith("<frozen") else None
    return frame is not None


file_use = FileUse()  # There is one for the process, as there is one `open`.
note_read, ignore_folder = file_use.note_read, file_use.ignore_folder
