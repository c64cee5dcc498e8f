"""A plain script, or a day in another language, run as a process of its own."""

from __future__ import annotations

import os
import re
import subprocess
import sys
import threading
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from time import perf_counter
from typing import IO, Any

from sleigh.adapting import (
    OutsideDay,
    Refusal,
    Solved,
    cause_of_death,
    note_read,
    program_environment,
    surroundings,
)

from .building import built
from .printout import Printout
from .sources import with_all_they_name

_LONGEST_LINE = 2**16
_ERROR_LINES = 30
_HOLD_SECONDS = 0.5


class Program(OutsideDay):
    def __init__(
        self, run: list[str], build: list[str], names: dict[str, Any], sources: str, builds: str
    ) -> None:
        def fill(words: list[str], out: Path) -> list[str]:
            return [word.format(**names, out=out, python=sys.executable) for word in words]

        out = Path()
        if build:
            out = built(
                Path(names["file"]), Path(sources), Path(builds), lambda out: fill(build, out), names["root"]
            )
        self._command = fill(run, out)
        for source in with_all_they_name({Path(names["file"])}, Path(names["root"])):
            note_read(source)
        if os.path.dirname(self._command[0]):  # It will run in another folder.
            self._command[0] = os.path.join(names["root"], self._command[0])

    def parse(self, text: str, **params: object) -> Solved:
        printout, errors, echo = Printout(), deque[str](maxlen=_ERROR_LINES), _Echo()

        def on_output(line: str) -> None:
            echo.say(line, is_answer=printout.add(line))

        def on_error(line: str) -> None:
            errors.append(line)
            _write(sys.stderr, line)

        # The site serves an input with a last newline, and scripts count on it.
        with surroundings(f"{text}\n", params) as file, file.open("rb") as stdin, echo:
            code, seconds = self._run(stdin, on_output, on_error)

        found = printout.labelled() or ({} if code else printout.unlabelled())
        answers: dict[int, object] = {part: answer.text for part, answer in found.items()}
        if code:
            crash = _crash(code, "".join(errors).rstrip())
            answers = {1: answers.get(1, crash), 2: crash}
        return Solved(answers, seconds, frozenset(part for part in found if not found[part].is_sure))

    def _run(self, stdin: IO[bytes], *listeners: Callable[[str], None]) -> tuple[int, float]:
        env = program_environment()
        output, errors = map(_Pump, listeners)
        started = perf_counter()
        try:
            code = subprocess.call(
                self._command, stdin=stdin, stdout=output.pipe, stderr=errors.pipe, env=env
            )
            return code, perf_counter() - started
        except OSError as error:
            raise Refusal(f"cannot start {self._command[0]}: {error.strerror}") from None
        finally:
            output.finish()
            errors.finish()


class _Echo:
    """Shows prints at once. Answers are shown by the runner, so here only if the program goes on for long."""

    def __init__(self) -> None:
        self._timers: list[threading.Timer] = []

    def __enter__(self) -> None:
        pass

    def __exit__(self, *_: object) -> None:
        for timer in self._timers:
            timer.cancel()
            timer.join()

    def say(self, line: str, *, is_answer: bool) -> None:
        if is_answer and len(self._timers) < 2:
            self._timers.append(threading.Timer(_HOLD_SECONDS, _write, [sys.stdout, line]))
            self._timers[-1].start()
        else:
            _write(sys.stdout, line)


def _write(stream: IO[str], line: str) -> None:
    """The answers must still be read when nobody takes the prints, as after `| head`."""
    with suppress(OSError, ValueError):
        stream.write(line)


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


def _crash(code: int, errors: str) -> Refusal:
    # The same crash names the same source lines and kinds of error, whatever the values that it quotes.
    marks = re.findall(r"\.\w+(?:\", line |:)\d+|\b\w+(?:Error|Exception)\b", errors)
    summary = cause_of_death(code)
    return Refusal(f"{summary}\n{errors}".rstrip(), fingerprint=f"{summary} at {marks}")


adapt = Program
