"""The sampler: a thread that tells the runner where a step is. It sleeps on a pipe until it is asked.

A call to C may keep that thread from running. So each reply also arms `faulthandler`, which needs no help
from the interpreter, and which writes the stack to another pipe if the next reply is overdue.
"""

from __future__ import annotations

import _thread
import faulthandler
import os
import sys
from time import perf_counter

from sleigh.worker import channel, fork_safety
from sleigh.worker.file_use import is_installed

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator
    from types import FrameType
    from typing import Any

SAMPLE, SNAPSHOT, INTERRUPT, _END = b"g", b"l", b"i", b"e"
OVERDUE_SECONDS = 1.5

_MOST_BITS = 200
_MOST_ITEMS = 100
_IS_FUNCTION = 0x1  # This is `CO_OPTIMIZED`. A class body may keep its names in a mapping of the user's.
_UNITS = {"items": (list, tuple, dict, set, frozenset), "characters": (str,), "bytes": (bytes, bytearray)}


class Stopped(KeyboardInterrupt):
    __module__ = "builtins"  # A traceback then shows the bare name.


class Sampler:
    def __init__(self, commands: int, command_writer: int, dumps: int) -> None:
        self._commands, self._command_writer, self._dumps = commands, command_writer, dumps
        self._running = _thread.allocate_lock()
        self._keep_alive: list[object] = []

    def watch(self, step: Callable[..., object], arguments: dict[str, object]) -> object:
        """Run a step, while a second thread handles the runner's commands."""
        pid, self._thread = os.getpid(), _thread.get_ident()
        self._running.acquire()
        others = fork_safety.threads()
        self._arm_faulthandler()
        _thread.start_new_thread(self._serve, ())
        fork_safety.sampler_threads.update(fork_safety.threads() - others)
        try:
            return step(**arguments)
        finally:
            if os.getpid() == pid:  # A child that the day has forked has neither thread.
                os.write(self._command_writer, _END)
                with self._running:
                    faulthandler.cancel_dump_traceback_later()

    def _arm_faulthandler(self) -> None:
        faulthandler.dump_traceback_later(OVERDUE_SECONDS, file=self._dumps)

    def _serve(self) -> None:
        while (command := os.read(self._commands, 1)) != _END:
            try:  # noqa: SIM105
                self._handle(command)
            except Exception:
                pass  # An error here is not the day's fault, and must not end the day.
        self._running.release()

    def _handle(self, command: bytes) -> None:
        self._arm_faulthandler()
        if command == INTERRUPT:
            interrupt(self._thread)
        elif command == SAMPLE:
            frame = next((each for each in self._frames() if is_users_file(each.f_code.co_filename)), None)
            channel.notify("sample", frame and _location(frame))
        else:
            channel.notify("snapshot", self._snapshot())

    def _frames(self) -> Iterator[FrameType]:
        frame = sys._current_frames().get(self._thread)
        while frame:
            yield frame
            frame = frame.f_back

    def _snapshot(self) -> tuple[float, dict[int, object]]:
        """Return the time, and (location, recursion depth, variables) for each function's outermost frame."""
        by_code: dict[int, list[FrameType]] = {}
        for frame in reversed(list(self._frames())):
            by_code.setdefault(id(frame.f_code), []).append(frame)
        shown = [frames for frames in by_code.values() if is_reported_file(frames[0].f_code.co_filename)]
        self._keep_alive.append(shown)  # While a frame is alive, no other frame can get its id.
        return perf_counter(), {
            id(frames[0]): (_location(frames[0]), len(frames), variables_of(frames[0], self._keep_alive))
            for frames in shown
        }


def _location(frame: FrameType) -> tuple[str, int, str]:
    return frame.f_code.co_filename, frame.f_lineno or _line_before(frame), frame.f_code.co_name


def _line_before(frame: FrameType) -> int:
    """In Python 3.11 the jump back to a loop's start may have no line, and threads switch at that jump."""
    lines = [line for start, _, line in frame.f_code.co_lines() if line and start <= frame.f_lasti]
    return lines[-1] if lines else frame.f_code.co_firstlineno


def is_users_file(file: str) -> bool:
    return not (is_installed(file) or file.startswith(("<frozen", "<builtin", "<string>")))


def is_reported_file(file: str) -> bool:
    """Stop reports show the toolkit's frames too, since what grows may be a search's set of seen states."""
    return is_users_file(file) or os.path.dirname(file).endswith(os.path.join("sleigh", "toolkit"))


def interrupt(thread: int) -> None:
    """Raise a KeyboardInterrupt in the thread with this id, once it next runs Python code. CPython only."""
    if sys.implementation.name == "cpython":
        import ctypes

        ctypes.pythonapi.PyThreadState_SetAsyncExc(ctypes.c_ulong(thread), ctypes.py_object(Stopped))


# Reading variables. Values are only ever passed to the methods of built-in types, so none of the user's
# `__len__` methods, properties or metaclasses run. A number stays a number, and anything else becomes
# (kind, size, content).


class _Plain:
    pass


_DICT_SLOT = type(vars(_Plain)["__dict__"])
_mro_of, _dict_of = vars(type)["__mro__"].__get__, vars(type)["__dict__"].__get__


def variables_of(frame: FrameType, keep_alive: list[object]) -> dict[str, object]:
    """Summarise a frame's variables. `keep_alive` gets the values: freeing one could run its `__del__`."""
    code = frame.f_code
    names = {name: frame.f_globals[name] for name in code.co_names if name in frame.f_globals}
    if code.co_flags & _IS_FUNCTION:
        names.update(frame.f_locals)
    for name, value in list(names.items()):
        names.update((f"{name}.{attribute}", each) for attribute, each in _attributes(value))
    keep_alive.append(names)
    summaries = ((name, _summary(value)) for name, value in names.items() if name[:1] != ".")
    return {name: summary for name, summary in summaries if summary is not None}


def _attributes(value: object) -> Iterator[tuple[str, object]]:
    if not issubclass(type(value), (type, type(sys), type(_attributes))):
        for ancestor in _mro_of(type(value)):
            slot: Any = _dict_of(ancestor).get("__dict__")
            if type(slot) is _DICT_SLOT:
                items = list(dict.items(slot.__get__(value)))[:_MOST_ITEMS]
                yield from (item for item in items if type(item[0]) is str and item[0][:2] != "__")
                return


def _summary(value: Any) -> object:
    kind = type(value)
    if kind is int:
        return value if value.bit_length() <= _MOST_BITS else ("digits", value.bit_length() * 3 // 10, None)
    if kind is float:
        return value
    if kind is range:
        return "range", 0, (value.start, value.stop, value.step)
    if (kind is list or kind is tuple) and len(value) <= _MOST_ITEMS:
        items = list(value)
        return "items", len(items), items if all(type(item) is int for item in items) else None
    for unit, bases in _UNITS.items():
        for base in bases:
            if issubclass(kind, base):
                return unit, base.__len__(value), None
    if issubclass(kind, deque := _imported_type("collections", "deque")):
        return "items", deque.__len__(value), None
    if issubclass(kind, array := _imported_type("numpy", "ndarray")):
        return "items", array.size.__get__(value), None
    if kind is _imported_type("numpy", "int64"):
        return int(value)
    if kind is _imported_type("_functools", "_lru_cache_wrapper"):
        return "cached results", kind.cache_info(value).currsize, None
    return None


def _imported_type(module: str, name: str) -> Any:
    """Return a library's type if the day has imported the library, else a type that has no instances."""
    return vars(sys.modules.get(module) or _Plain).get(name, _Plain)
