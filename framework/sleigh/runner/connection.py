"""The connection to one worker process, and the end of everything that it starts."""

import os
import shutil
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

from sleigh import system, worker
from sleigh.core.errors import SleighError
from sleigh.core.results import Failure, Status
from sleigh.runner.memory import MemoryBound
from sleigh.worker import channel

_BOOT = Path(worker.__file__).with_name("boot.py")
_POLL_SECONDS = 0.1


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

    def note_file(self, kind: str, body: Any = None) -> None:
        if kind == "wrote":
            self.outputs.add(Path(body))
            self.sources.pop(Path(body), None)
        elif Path(body[0]) not in self.outputs:
            self.sources.setdefault(Path(body[0]), body[1])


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
        self._restore_terminal: Callable[[], None] | None = None
        self._replies: SimpleQueue[tuple[str, Any]] = SimpleQueue()
        their_requests, requests = os.pipe()
        replies, their_replies = os.pipe()
        self._requests = os.fdopen(requests, "wb")
        threading.Thread(target=self._listen, args=[os.fdopen(replies, "rb")], daemon=True).start()
        theirs = [their_requests, their_replies]
        try:
            self._group = _start(python, theirs, streams, self._scratch)
        except OSError as error:
            raise SleighError(f"Cannot start the interpreter {python}: {error.strerror}.") from None
        finally:
            for descriptor in theirs:
                os.close(descriptor)
        self._popen = self._group.leader

    def take_charge(self, supervision: Supervision, preload: Sequence[str], on_main_thread: bool) -> None:
        """This comes before any step. The libraries are imported while the runner does other work."""
        self._supervision = supervision
        self._send("prepare", (list(preload), on_main_thread))

    def ask(self, step: str, arguments: dict[str, Any], limit: float | None = None) -> Any:
        try:
            packed = channel.pack(arguments)
        except Exception as error:
            raise SleighError(f"A day's options and parameters must be fit to pickle: {error}") from None
        self._send(step, packed)
        kind, body = self._wait(limit)
        if kind == "closed" and not self._has_started:
            raise SleighError(f"{self._python} cannot run days: it must be Python 3.9 or newer.")
        if kind == "broken":
            raise SleighError(f"Sleigh's worker broke down under {self._python}: {body}.")
        if kind == "failed":
            raise StepFailed(Failure(**body))
        if kind == "closed" or (kind == "exited" and step != "leave"):
            raise WorkerLost(Failure.of(system.cause_of_death(self._popen.wait() if body is None else body)))
        return body

    def interrupt(self) -> None:
        """Make `ask` give up. Safe from any thread."""
        self._replies.put(("exited", 0))

    def kill(self, *, has_run_a_day: bool) -> None:
        self._group.kill(may_have_strays=has_run_a_day)
        if self._restore_terminal:  # A debugger that is killed at its prompt leaves echo off.
            self._restore_terminal()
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
            if kind in ("done", "failed", "broken", "exited", "closed"):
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
            case "read" | "wrote":
                supervision.note_file(kind, body)
            case "print":
                getattr(sys, body[0]).write(body[1])
            case "debugger":
                if supervision.streams.on_debugger:
                    supervision.streams.on_debugger(body)
                self._restore_terminal = system.save_terminal() if body and os.isatty(0) else None
                self._send("noted", {})


def _start(python: str, pipes: list[int], streams: Streams, scratch: str) -> system.ProcessGroup:
    environment = {name: value for name, value in os.environ.items() if name not in worker.SECRETS}
    return system.ProcessGroup(
        [python, "-u", str(_BOOT), str(int(streams.post_mortem))],
        pipes,
        stdin=streams.stdin,
        stdout=streams.stdout,
        stderr=streams.stderr,
        env=environment | {"SLEIGH_SCRATCH": scratch, worker.RUNNING_A_DAY: "1"},
    )
