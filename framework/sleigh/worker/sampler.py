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
_ancestors, _namespace = vars(type)["__mro__"].__get__, vars(type)["__dict__"].__get__


class Stopped(KeyboardInterrupt):
    __module__ = "builtins"  # A traceback then shows the bare name.


class Sampler:
    def __init__(self, commands: int, own_commands: int, dumps: int) -> None:
        self._commands, self._own_commands, self._dumps = commands, own_commands, dumps
        self._running = _thread.allocate_lock()
        self._kept: list[object] = []

    def watch(self, step: Callable[..., object], arguments: dict[str, object]) -> object:
        process, self._thread = os.getpid(), _thread.get_ident()
        self._running.acquire()
        others = fork_safety.threads()
        self._arm_faulthandler()
        _thread.start_new_thread(self._serve, ())
        fork_safety.own_threads.update(fork_safety.threads() - others)
        try:
            return step(**arguments)
        finally:
            if os.getpid() == process:  # A child that the day has forked has neither thread.
                os.write(self._own_commands, _END)
                with self._running:
                    faulthandler.cancel_dump_traceback_later()

    def _arm_faulthandler(self) -> None:
        faulthandler.dump_traceback_later(OVERDUE_SECONDS, file=self._dumps)

    def _serve(self) -> None:
        while (command := os.read(self._commands, 1)) != _END:
            try:  # noqa: SIM105
                self._handle(command)
            except Exception:
                pass  # Whatever goes wrong here is not the day's fault, and must not end it.
        self._running.release()

    def _handle(self, command: bytes) -> None:
        self._arm_faulthandler()
        if command == INTERRUPT:
            interrupt(self._thread)
        elif command == SAMPLE:
            frame = next((each for each in self._frames() if is_users(each.f_code.co_filename)), None)
            channel.announce("sample", frame and _location(frame))
        else:
            channel.announce("snapshot", self._snapshot())

    def _frames(self) -> Iterator[FrameType]:
        frame = sys._current_frames().get(self._thread)
        while frame:
            yield frame
            frame = frame.f_back

    def _snapshot(self) -> tuple[float, list[object]]:
        """Return the time, and the outermost frame of each function with the number of its frames."""
        by_code: dict[int, list[FrameType]] = {}
        for frame in reversed(list(self._frames())):
            by_code.setdefault(id(frame.f_code), []).append(frame)
        shown = [frames for frames in by_code.values() if is_shown(frames[0].f_code.co_filename)]
        self._kept.append(shown)  # A frame that is kept lends its id to no other.
        return perf_counter(), [
            (*_location(frames[0]), id(frames[0]), len(frames), variables_of(frames[0], self._kept))
            for frames in shown
        ]


def _location(frame: FrameType) -> tuple[str, int, str]:
    return frame.f_code.co_filename, frame.f_lineno or _line_before(frame), frame.f_code.co_name


def _line_before(frame: FrameType) -> int:
    """In Python 3.11 the jump that ends a loop's round may have no line, and that is where threads switch."""
    lines = [line for start, _, line in frame.f_code.co_lines() if line and start <= frame.f_lasti]
    return lines[-1] if lines else frame.f_code.co_firstlineno


def is_users(file: str) -> bool:
    return not (is_installed(file) or file.startswith(("<frozen", "<builtin", "<string>")))


def is_shown(file: str) -> bool:
    """What grows may be a variable of the toolkit, such as the places that a search has seen."""
    return is_users(file) or os.path.dirname(file).endswith(os.path.join("sleigh", "toolkit"))


def interrupt(thread: int) -> None:
    """Raise a KeyboardInterrupt in a thread once it next runs Python code. Only CPython can."""
    if sys.implementation.name == "cpython":
        import ctypes

        ctypes.pythonapi.PyThreadState_SetAsyncExc(ctypes.c_ulong(thread), ctypes.py_object(Stopped))


class _Plain:
    pass


_DICT_SLOT = type(vars(_Plain)["__dict__"])


def variables_of(frame: FrameType, kept: list[object]) -> dict[str, object]:
    """`kept` takes what was read, since letting go of a value here could run its `__del__`."""
    code = frame.f_code
    names = {name: frame.f_globals[name] for name in code.co_names if name in frame.f_globals}
    if code.co_flags & _IS_FUNCTION:
        names.update(frame.f_locals)
    for name, value in list(names.items()):
        names.update((f"{name}.{attribute}", each) for attribute, each in _attributes(value))
    kept.append(names)
    summaries = ((name, _summary(value)) for name, value in names.items() if name[:1] != ".")
    return {name: summary for name, summary in summaries if summary is not None}


def _attributes(value: object) -> Iterator[tuple[str, object]]:
    if not issubclass(type(value), (type, type(sys), type(_attributes))):
        for ancestor in _ancestors(type(value)):
            slot: Any = _namespace(ancestor).get("__dict__")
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
    if issubclass(kind, deque := _imported("collections", "deque")):
        return "items", deque.__len__(value), None
    if issubclass(kind, array := _imported("numpy", "ndarray")):
        return "items", array.size.__get__(value), None
    if kind is _imported("numpy", "int64"):
        return int(value)
    if kind is _imported("_functools", "_lru_cache_wrapper"):
        return "cached results", kind.cache_info(value).currsize, None
    return None


def _imported(module: str, name: str) -> Any:
    """Return a library's type if the day has imported it, else one that nothing is of."""
    return vars(sys.modules.get(module) or _Plain).get(name, _Plain)
