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
from sleigh.worker.variables import live_iterators, variables_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator
    from types import FrameType
    from typing import Any

SAMPLE, SNAPSHOT, INTERRUPT, _END = b"g", b"l", b"i", b"e"
OVERDUE_SECONDS = 1.5


class Stopped(KeyboardInterrupt):
    __module__ = "builtins"  # A traceback then shows the bare name.


class Sampler:
    def __init__(self, commands: int, command_writer: int, dumps: int) -> None:
        self._commands, self._command_writer, self._dumps = commands, command_writer, dumps
        self._running = _thread.allocate_lock()
        self._keep_alive: list[object] = []
        self._iterators: list[Any] | None = None

    def watch(self, step: Callable[..., object], arguments: dict[str, object]) -> object:
        """Run a step, while a second thread handles the runner's commands."""
        pid, self._thread = os.getpid(), _thread.get_ident()
        self._iterators = None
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
        if self._iterators is None:
            self._iterators = live_iterators()
        by_code: dict[int, list[FrameType]] = {}
        for frame in reversed(list(self._frames())):
            by_code.setdefault(id(frame.f_code), []).append(frame)
        shown = [frames for frames in by_code.values() if is_reported_file(frames[0].f_code.co_filename)]
        self._keep_alive.append(shown)  # While a frame is alive, no other frame can get its id.
        return perf_counter(), {
            id(first): (
                _location(first),
                1 + len(rest),
                variables_of(first, self._iterators, self._keep_alive),
            )
            for first, *rest in shown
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
