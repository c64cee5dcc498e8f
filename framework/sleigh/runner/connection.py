"""The runner's connection to one worker process: starting it, sending it requests, and killing it."""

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
from typing import Any, NamedTuple

from sleigh import system, worker
from sleigh.core.errors import SleighError
from sleigh.core.results import Failure, Status
from sleigh.runner.memory import MemoryBound
from sleigh.runner.progress.monitor import Monitor, Observer
from sleigh.worker import channel, sampler

_BOOT = Path(worker.__file__).with_name("boot.py")
_POLL_SECONDS, _FAST_POLL_SECONDS = 0.1, 0.02
_FINAL_REPLIES = ("done", "failed", "broken", "exited", "closed")
_OBSERVED_STEPS = {"load": "import", "parse": "parse", "solve": "part {part}"}
_DEBUGGER_SECONDS = 3


class Streams(NamedTuple):
    """A worker's standard streams, given as for `subprocess`. So `app.runner(Streams())` lets days print.

    `post_mortem` opens pdb on a failure. `on_debugger` is called with whether a debugger's prompt is open.
    """

    stdin: int | None = None
    stdout: int | None = None
    stderr: int | None = None
    post_mortem: bool = False
    on_debugger: Callable[[bool], None] | None = None


SILENT = Streams(subprocess.DEVNULL, subprocess.DEVNULL, subprocess.DEVNULL)


@dataclass(eq=False)
class RunnerState:
    """The settings that all the processes of one runner share, and the files that they have reported."""

    streams: Streams
    memory: MemoryBound
    connect: Callable[[str, Streams], "Connection"]
    stand_ins: list[str]
    can_fork: bool
    sources: dict[Path, int | None] = field(default_factory=dict)
    """The fingerprint of each file that the current day has read, from the time of reading."""
    outputs: set[Path] = field(default_factory=set)
    observer: Observer | None = None
    is_own_day: bool = False

    def record_file(self, kind: str, body: Any = None) -> None:
        if kind == "wrote":
            self.outputs.add(Path(body))
            self.sources.pop(Path(body), None)
        elif Path(body[0]) not in self.outputs:
            self.sources.setdefault(Path(body[0]), body[1])


class StepFailed(Exception):
    """An import or a call in a worker has failed or run out of time."""

    def __init__(self, failure: Failure) -> None:
        self.failure = failure
        """The `Failure` that describes what went wrong."""


class WorkerLost(StepFailed):
    """The step has crashed the process, or was stopped at a limit."""


class Interrupted(KeyboardInterrupt):
    """Ctrl-C was pressed during an observed step. `part` is None during the import and `parse`."""

    def __init__(self, failure: Failure, part: int | None) -> None:
        super().__init__(failure.summary)
        self.failure, self.part = failure, part

    def _render_traceback_(self) -> list[str]:
        """Hide Sleigh's frames in IPython, since the report has already said where the step was."""
        return ["KeyboardInterrupt"]


class Connection:
    def __init__(self, python: str, streams: Streams) -> None:
        self._python = python
        self._standard_library = ""  # The worker reports this folder once it has started.
        self._is_timed = True
        self._in_debugger = False
        self._elapsed = 0.0  # This and the monitor belong to the current step.
        self._monitor: Monitor | None = None
        # The worker makes this folder if it needs one. It is removed here, since the worker may be killed.
        self._scratch = os.path.join(tempfile.gettempdir(), f"sleigh-{os.urandom(8).hex()}")
        self._restore_terminal: Callable[[], None] | None = None
        self._replies: SimpleQueue[tuple[str, Any]] = SimpleQueue()

        child_requests, requests = os.pipe()
        replies, child_replies = os.pipe()
        child_commands, self._commands = os.pipe()  # The worker gets both ends, to stop its own sampler.
        dumps, child_dumps = os.pipe()
        self._requests = os.fdopen(requests, "wb")
        threading.Thread(target=self._read_replies, args=[replies], daemon=True).start()
        threading.Thread(target=self._read_dumps, args=[dumps], daemon=True).start()

        environment = {name: value for name, value in os.environ.items() if name not in worker.SECRETS}
        try:
            self._group = system.ProcessGroup(
                [python, "-u", str(_BOOT), str(int(streams.post_mortem))],
                [child_requests, child_replies, child_commands, self._commands, child_dumps],
                stdin=streams.stdin,
                stdout=streams.stdout,
                stderr=streams.stderr,
                env=environment | {"SLEIGH_SCRATCH": self._scratch, worker.RUNNING_A_DAY: "1"},
            )
        except OSError as error:
            os.close(self._commands)
            raise SleighError(f"Cannot start the interpreter {python}: {error.strerror}.") from None
        finally:
            for descriptor in (child_requests, child_replies, child_commands, child_dumps):
                os.close(descriptor)
        self._popen = self._group.leader

    def prepare(self, state: RunnerState, preload: Sequence[str], on_main_thread: bool) -> None:
        """Call this before any step. The worker imports the libraries while the runner does other work."""
        self._state = state
        self._send("prepare", (list(preload), state.stand_ins, on_main_thread))

    def ask(self, step: str, arguments: dict[str, Any], limit: float | None = None) -> Any:
        try:
            packed = channel.pack(arguments)
        except Exception as error:
            raise SleighError(f"A day's options and parameters must be fit to pickle: {error}") from None
        observer, monitor = self._state.observer, None
        if observer and step in _OBSERVED_STEPS:
            monitor = Monitor(_OBSERVED_STEPS[step].format_map(arguments), self._send_command, observer)
        self._elapsed, self._monitor = 0.0, monitor
        try:
            self._send(step, (packed, monitor is not None and self._state.is_own_day))
            kind, body = self._wait(limit)
        except KeyboardInterrupt:
            if not monitor:
                raise
            failure = Failure.of(f"interrupted after {self._elapsed:.1f} s", "interrupted")
            raise Interrupted(self._stop(failure), arguments.get("part")) from None
        finally:
            if monitor:
                monitor.hide()
        if kind == "closed" and not self._standard_library:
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
        os.close(self._commands)

    def _send(self, kind: str, arguments: object) -> None:
        with suppress(OSError):  # `_wait` detects a dead worker, and gets its exit code.
            channel.send(self._requests, kind, arguments)

    def _send_command(self, command: bytes) -> None:
        if self._state.is_own_day:
            with suppress(OSError):
                os.write(self._commands, command)

    def _read_dumps(self, descriptor: int) -> None:
        with os.fdopen(descriptor, "rb", 0) as pipe:
            while dump := pipe.read(2**16):
                self._replies.put(("dump", dump.decode("ascii", "replace")))

    def _read_replies(self, descriptor: int) -> None:
        with os.fdopen(descriptor, "rb") as pipe, suppress(EOFError, ValueError):
            while True:
                self._replies.put(channel.receive(pipe))
        self._replies.put(("closed", None))

    def _wait(self, limit: float | None) -> tuple[str, Any]:
        memory, measured_at = self._state.memory, time.monotonic()
        while limit is None or self._elapsed < limit:
            if reply := self._receive(min(_POLL_SECONDS, (limit or 1e9) - self._elapsed)):
                return reply
            if time.monotonic() - measured_at >= _POLL_SECONDS:
                measured_at, used = time.monotonic(), memory.measure(self._state, self._popen.pid)
                if used > memory.most_bytes:
                    raise WorkerLost(self._stop(memory.failure(used, used), used))
                if self._monitor:
                    self._monitor.tick(self._elapsed, used, is_paused=self._in_debugger)
        raise WorkerLost(self._stop(Failure.of(f"stopped after {limit:g} s", Status.TIMEOUT)))

    def _receive(self, seconds: float) -> tuple[str, Any] | None:
        """Handle one message, if one comes in time. Return it if it ends the step."""
        before = time.monotonic()
        try:
            kind, body = self._replies.get(timeout=seconds)
        except Empty:
            # A process pool may hold the pipe open after the worker has died.
            kind, body = ("waiting" if self._popen.poll() is None else "closed"), None
        if self._is_timed and not self._in_debugger:
            self._elapsed += min(time.monotonic() - before, 1)  # A longer wait means Ctrl-Z or a suspend.
        if kind in _FINAL_REPLIES:
            return kind, body
        self._handle_message(kind, body)
        return None

    def _handle_message(self, kind: str, body: Any) -> None:
        state = self._state
        match kind:
            case "started":
                self._standard_library = body
            case "untimed":
                self._is_timed = False
            case "read" | "wrote":
                state.record_file(kind, body)
            case "print":
                getattr(sys, body[0]).write(body[1])
            case "debugger":
                self._in_debugger = body
                if self._monitor:
                    self._monitor.hide()
                if state.streams.on_debugger:
                    state.streams.on_debugger(body)
                self._restore_terminal = system.save_terminal() if body and system.is_terminal(0) else None
                self._send("noted", {})
            case "dump" if self._monitor:
                self._monitor.handle_dump(body, self._standard_library)
            case _ if self._monitor:
                self._monitor.handle(kind, body)

    def _stop(self, failure: Failure, used_bytes: int = 0) -> Failure:
        """Add the stop report to a failure. `used_bytes` is given if memory is the cause."""
        state, failure = self._state, failure._replace(stopped_after=self._elapsed)
        if not (self._monitor and state.is_own_day):
            return failure
        from sleigh.runner.progress.stop_report import StopReporter

        self._monitor.hide()
        reporter = StopReporter(
            self._monitor, state.memory, self._popen.pid, lambda: self._receive(_FAST_POLL_SECONDS)
        )
        failure = reporter.add_report(failure, used_bytes, state.sources)
        if state.streams.post_mortem and not self._open_debugger(reporter.poll):
            return failure.with_note("The debugger cannot open inside a call to C.")
        return failure

    def _open_debugger(self, poll: Callable[[], bool]) -> bool:
        """Interrupt the step, so that the post-mortem debugger opens there. Return whether it opened."""
        self._send_command(sampler.INTERRUPT)
        deadline = time.monotonic() + _DEBUGGER_SECONDS
        while not self._in_debugger and time.monotonic() < deadline and poll():
            pass
        has_opened = self._in_debugger
        while self._in_debugger and not self._receive(_POLL_SECONDS):
            pass
        return has_opened
