"""A thread that tells the runner where a step is. It sleeps on a pipe until it is asked.

A call to C may keep that thread from running. So each answer also winds up `faulthandler`, which needs no
help from the interpreter, and which writes the stack to another pipe if the next answer is overdue.
"""

from __future__ import annotations

import _thread
import faulthandler
import os
import sys
from time import perf_counter

from sleigh.worker import channel, sharing
from sleigh.worker.fingerprints import is_installed
from sleigh.worker.variables import variables_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator
    from types import FrameType

GLANCE, LOOK, INTERRUPT, _END = b"g", b"l", b"i", b"e"
OVERDUE_SECONDS = 1.5


class Stopped(KeyboardInterrupt):
    __module__ = "builtins"  # A traceback then shows the bare name.


class Lookout:
    def __init__(self, orders: int, own_orders: int, dumps: int) -> None:
        self._orders, self._own_orders, self._dumps = orders, own_orders, dumps
        self._on_duty = _thread.allocate_lock()
        self._kept: list[object] = []

    def watch(self, step: Callable[..., object], arguments: dict[str, object]) -> object:
        process, self._thread = os.getpid(), _thread.get_ident()
        self._on_duty.acquire()
        others = sharing.threads()
        self._wind_up()
        _thread.start_new_thread(self._serve, ())
        sharing.own_threads.update(sharing.threads() - others)
        try:
            return step(**arguments)
        finally:
            if os.getpid() == process:  # A child that the day has forked has neither thread.
                os.write(self._own_orders, _END)
                with self._on_duty:
                    faulthandler.cancel_dump_traceback_later()

    def _wind_up(self) -> None:
        faulthandler.dump_traceback_later(OVERDUE_SECONDS, file=self._dumps)

    def _serve(self) -> None:
        while (order := os.read(self._orders, 1)) != _END:
            try:  # noqa: SIM105
                self._obey(order)
            except Exception:
                pass  # Whatever goes wrong here is not the day's fault, and must not end it.
        self._on_duty.release()

    def _obey(self, order: bytes) -> None:
        self._wind_up()
        if order == INTERRUPT:
            interrupt(self._thread)
        elif order == GLANCE:
            frame = next((each for each in self._frames() if is_users(each.f_code.co_filename)), None)
            channel.announce("glance", frame and _place(frame))
        else:
            channel.announce("look", self._look())

    def _frames(self) -> Iterator[FrameType]:
        frame = sys._current_frames().get(self._thread)
        while frame:
            yield frame
            frame = frame.f_back

    def _look(self) -> tuple[float, list[object]]:
        """Return the time, and the outermost frame of each function with the number of its frames."""
        by_code: dict[int, list[FrameType]] = {}
        for frame in reversed(list(self._frames())):
            by_code.setdefault(id(frame.f_code), []).append(frame)
        shown = [frames for frames in by_code.values() if is_shown(frames[0].f_code.co_filename)]
        self._kept.append(shown)  # A frame that is kept lends its id to no other.
        return perf_counter(), [
            (*_place(frames[0]), id(frames[0]), len(frames), variables_of(frames[0], self._kept))
            for frames in shown
        ]


def _place(frame: FrameType) -> tuple[str, int, str]:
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
