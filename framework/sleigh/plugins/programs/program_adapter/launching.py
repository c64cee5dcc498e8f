"""Running a program once, and hearing all that it prints."""

from __future__ import annotations

import os
import re
import subprocess
import sys
import threading
from collections import deque
from collections.abc import Callable, Mapping
from contextlib import suppress
from pathlib import Path
from time import perf_counter
from typing import IO, NamedTuple

import sleigh
from sleigh.adapting import Refusal, cause_of_death, runnable

from .transcript import Transcript

_LONGEST_LINE = 2**16
_ERROR_LINES = 30
_SLEIGH = os.path.dirname(sleigh.__file__)
_POLL_SECONDS = 0.05


class Run(NamedTuple):
    code: int | None
    """This is None if the program was stopped."""
    seconds: float
    out: list[str]
    err: list[str]
    last_errors: str
    has_read_stdin: bool

    def crash(self) -> Refusal:
        # The same crash names the same source lines and kinds of error, whatever the values that it quotes.
        marks = re.findall(r"\.\w+(?:\", line |:)\d+|\b\w+(?:Error|Exception)\b", self.last_errors)
        summary = "the program was stopped" if self.code is None else cause_of_death(self.code)
        return Refusal(f"{summary}\n{self.last_errors}".rstrip(), fingerprint=f"{summary} at {marks}")


def launch(
    command: list[str],
    folder: Path,
    stdin: Path,
    environment: Mapping[str, str],
    *,
    echo: Callable[[IO[str], str], None],
    reword: Callable[[str], str] = str,
    should_stop: Callable[[float, Transcript], bool] | None = None,
) -> Run:
    out, err, last_errors = Transcript(), Transcript(), deque[str](maxlen=_ERROR_LINES)
    is_our_frame = False

    def on_output(line: str) -> None:
        out.add(line := reword(line))
        echo(sys.stdout, line)

    def on_error(line: str) -> None:
        nonlocal is_our_frame
        is_our_frame = line.startswith(f'  File "{_SLEIGH}') or (is_our_frame and line.startswith("    "))
        if is_our_frame:
            return
        err.add(line := reword(line))
        last_errors.append(line)
        echo(sys.stderr, line)

    pumps = _Pump(on_output), _Pump(on_error)
    with open(stdin, "rb", buffering=0) as source:
        started = perf_counter()
        try:
            process = subprocess.Popen(
                runnable(command, folder),
                cwd=folder,
                stdin=source,
                stdout=pumps[0].pipe,
                stderr=pumps[1].pipe,
                env=environment,
            )
            code = (
                _wait(process, lambda: should_stop(perf_counter() - started, out))
                if should_stop
                else process.wait()
            )
            seconds = perf_counter() - started
        except OSError as error:
            raise Refusal(f"cannot start {command[0]}: {error.strerror}") from None
        finally:
            for pump in pumps:
                pump.finish()
        return Run(code, seconds, out.lines(), err.lines(), "".join(last_errors).rstrip(), source.tell() > 0)


def _wait(process: subprocess.Popen[bytes], should_stop: Callable[[], bool]) -> int | None:
    while not should_stop():
        with suppress(subprocess.TimeoutExpired):
            return process.wait(_POLL_SECONDS)
    process.kill()
    process.wait()
    return None


def show(stream: IO[str], line: str) -> None:
    """The answers must still be read when nobody takes the prints, as after `| head`."""
    with suppress(OSError, ValueError):
        stream.write(line)


def keep_quiet(stream: IO[str], line: str) -> None:
    pass


class _Pump:
    """Hands a listener every line that comes through a pipe, however slow the listener is."""

    def __init__(self, listener: Callable[[str], None]) -> None:
        reading, self.pipe = os.pipe()
        # A child that the program leaves behind may hold the pipe open, so the end is marked instead.
        self._end = os.urandom(16).hex().encode() + b"\n"
        self._thread = threading.Thread(target=self._pump, args=[reading, listener], daemon=True)
        self._thread.start()

    def finish(self) -> None:
        os.write(self.pipe, b"\n" + self._end)
        os.close(self.pipe)
        self._thread.join()

    def _pump(self, reading: int, listener: Callable[[str], None]) -> None:
        with open(reading, "rb") as pipe:
            owed = b""  # A blank line waits, as it may be the one that comes before the end mark.
            while (line := pipe.readline(_LONGEST_LINE)) not in (self._end, b""):
                for each in filter(None, [owed, b"" if line == b"\n" else line]):
                    listener(each.decode(errors="replace"))
                owed = line if line == b"\n" else b""
