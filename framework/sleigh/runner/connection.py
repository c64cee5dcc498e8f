"""The connection to one worker process, and the end of everything that it starts."""

import os
import shutil
import signal
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from queue import Empty, SimpleQueue
from typing import Any, BinaryIO, NamedTuple

from sleigh import worker
from sleigh.core.errors import SleighError
from sleigh.core.results import Failure, Status
from sleigh.runner.memory import MemoryBound
from sleigh.worker import channel
from sleigh.worker.refusal import cause_of_death

if sys.platform == "win32":
    import msvcrt
else:
    import termios

_BOOT = Path(worker.__file__).with_name("boot.py")
_SECRETS = ("AOC_SESSION", "AOC_VIEW_KEY")
_POLL_SECONDS = 0.1
_groups: set[int] = set()  # These are the live workers' groups. They are global, as signals are.


class Streams(NamedTuple):
    """How a worker meets the terminal. Streams are as for `subprocess`: None is inherited."""

    stdin: int | None = None
    stdout: int | None = None
    stderr: int | None = None
    post_mortem: bool = False
    on_debugger: Callable[[bool], None] | None = None


SILENT = Streams(subprocess.DEVNULL, subprocess.DEVNULL, subprocess.DEVNULL)


@dataclass(eq=False)
class Supervision:
    """What holds for all the processes of one runner, and what they have told it."""

    streams: Streams
    memory: MemoryBound
    connect: Callable[[str, Streams], "Connection"]
    sources: dict[Path, int | None] = field(default_factory=dict)
    """This has the fingerprint of each file that the present day has read, as it was then."""
    outputs: set[Path] = field(default_factory=set)


class StepFailed(Exception):
    def __init__(self, failure: Failure) -> None:
        self.failure = failure


class WorkerLost(StepFailed):
    """The step took the process with it, or ran out of time."""


class Connection:
    def __init__(self, python: str, streams: Streams) -> None:
        self._python = python
        self._has_started = False
        self._is_timed = True
        # Made by the worker if it needs one, and removed here, since the worker may be killed.
        self._scratch = os.path.join(tempfile.gettempdir(), f"sleigh-{os.urandom(8).hex()}")
        self._terminal_modes: list[Any] | None = None
        self._replies: SimpleQueue[tuple[str, Any]] = SimpleQueue()
        their_requests, requests = os.pipe()
        replies, their_replies = os.pipe()
        their_lifeline, self._lifeline = os.pipe()
        self._requests = os.fdopen(requests, "wb")
        threading.Thread(target=self._listen, args=[os.fdopen(replies, "rb")], daemon=True).start()
        theirs = [their_requests, their_replies, their_lifeline]
        try:
            self._popen = _start(python, theirs, streams, self._scratch)
        except OSError as error:
            raise SleighError(f"Cannot start the interpreter {python}: {error.strerror}.") from None
        finally:
            for descriptor in theirs:
                os.close(descriptor)
        _groups.add(self._popen.pid)

    def take_charge(self, supervision: Supervision, preload: Sequence[str]) -> None:
        """This comes before any step. The libraries are imported while the runner does other work."""
        self._supervision = supervision
        self._send("preload", list(preload))

    def ask(self, step: str, arguments: dict[str, Any], limit: float | None = None) -> Any:
        try:
            packed = channel.pack(arguments)
        except Exception as error:
            raise SleighError(f"A day's options and parameters must be fit to pickle: {error}") from None
        self._send(step, packed)
        kind, body = self._wait(limit)
        if kind == "closed" and not self._has_started:
            raise SleighError(f"{self._python} cannot run days: it must be Python 3.9 or newer.")
        if kind == "failed":
            raise StepFailed(Failure(**body))
        if kind == "closed" or (kind == "exited" and step != "leave"):
            raise WorkerLost(Failure.of(cause_of_death(self._popen.wait() if body is None else body)))
        return body

    def interrupt(self) -> None:
        """Make `ask` give up. Safe from any thread."""
        self._replies.put(("exited", 0))

    def kill(self, *, has_run_a_day: bool) -> None:
        """A day may have started processes outside the worker's group, which take a search to find."""
        _groups.discard(self._popen.pid)
        if has_run_a_day or sys.platform == "win32":
            _kill_tree(self._popen.pid)
        if sys.platform != "win32":
            with suppress(ProcessLookupError, PermissionError):
                os.killpg(self._popen.pid, signal.SIGKILL)
            if self._terminal_modes:  # A debugger that is killed at its prompt leaves echo off.
                termios.tcsetattr(0, termios.TCSANOW, self._terminal_modes)
        self._popen.wait()
        os.close(self._lifeline)
        shutil.rmtree(self._scratch, ignore_errors=True)
        with suppress(OSError):
            self._requests.close()

    def _send(self, kind: str, arguments: object) -> None:
        with suppress(OSError):  # A dead worker is found out by waiting, with its exit code.
            channel.send(self._requests, kind, arguments)

    def _listen(self, pipe: BinaryIO) -> None:
        with pipe, suppress(EOFError, ValueError):
            while True:
                self._replies.put(channel.receive(pipe))
        self._replies.put(("closed", None))

    def _wait(self, limit: float | None) -> tuple[str, Any]:
        spent, in_debugger = 0.0, False
        measured_at = time.monotonic()
        while limit is None or spent < limit:
            before = time.monotonic()
            try:
                kind, body = self._replies.get(timeout=min(_POLL_SECONDS, (limit or 1e9) - spent))
            except Empty:
                # A process pool may hold the pipe open after the worker has died.
                kind, body = ("waiting" if self._popen.poll() is None else "closed"), None
            if self._is_timed and not in_debugger:
                spent += min(time.monotonic() - before, 1)  # A longer wait was Ctrl-Z, or the lid closed.
            if kind in ("done", "failed", "exited", "closed"):
                return kind, body
            in_debugger = body if kind == "debugger" else in_debugger
            self._take_note(kind, body)
            if time.monotonic() - measured_at >= _POLL_SECONDS:
                measured_at = time.monotonic()
                if failure := self._supervision.memory.check(self._supervision, self._popen.pid):
                    raise WorkerLost(failure)
        raise WorkerLost(Failure.of(f"stopped after {limit:g} s", Status.TIMEOUT))

    def _take_note(self, kind: str, body: Any) -> None:
        supervision = self._supervision
        match kind:
            case "started":
                self._has_started = True
            case "untimed":
                self._is_timed = False
            case "read" if Path(body[0]) not in supervision.outputs:
                supervision.sources.setdefault(Path(body[0]), body[1])
            case "wrote":
                supervision.outputs.add(Path(body))
                supervision.sources.pop(Path(body), None)
            case "debugger":
                if supervision.streams.on_debugger:
                    supervision.streams.on_debugger(body)
                self._terminal_modes = _terminal_modes() if body else None
                self._send("noted", {})


def _kill_tree(pid: int) -> None:
    import psutil

    with suppress(psutil.Error):
        top = psutil.Process(pid)
        for process in [*top.children(recursive=True), top]:
            with suppress(psutil.Error):
                process.kill()


def _start(python: str, pipes: list[int], streams: Streams, scratch: str) -> "subprocess.Popen[bytes]":
    inheritance: dict[str, Any]
    if sys.platform == "win32":
        pipes = [msvcrt.get_osfhandle(pipe) for pipe in pipes]
        for handle in pipes:
            os.set_handle_inheritable(handle, True)
        inheritance = {"startupinfo": subprocess.STARTUPINFO(lpAttributeList={"handle_list": pipes})}
    else:
        # A session of its own can be killed as one, and can still read the terminal for a debugger.
        inheritance = {"pass_fds": pipes, "start_new_session": True}
    return subprocess.Popen(
        [python, "-u", str(_BOOT), *map(str, pipes), str(int(streams.post_mortem))],
        stdin=streams.stdin,
        stdout=streams.stdout,
        stderr=streams.stderr,
        env={name: value for name, value in os.environ.items() if name not in _SECRETS}
        | {"SLEIGH_SCRATCH": scratch, worker.RUNNING_A_DAY: "1"},
        **inheritance,
    )


def suspend_workers_with_us() -> None:
    """Workers are in sessions of their own, so Ctrl-Z does not reach them unless it is passed on."""
    if sys.platform == "win32":
        return

    def signal_workers(number: int) -> None:
        for group in list(_groups):
            with suppress(OSError):
                os.killpg(group, number)

    def suspend(*_: object) -> None:
        signal_workers(signal.SIGSTOP)
        signal.signal(signal.SIGTSTP, signal.SIG_DFL)
        signal.raise_signal(signal.SIGTSTP)
        signal.signal(signal.SIGTSTP, suspend)
        signal_workers(signal.SIGCONT)

    signal.signal(signal.SIGTSTP, suspend)


def _terminal_modes() -> list[Any] | None:
    return termios.tcgetattr(0) if sys.platform != "win32" and os.isatty(0) else None
