"""Running a program once. What it prints goes to files, so that it may be any amount and be read again."""

from __future__ import annotations

import os
import re
import subprocess
import sys
import threading
from collections import deque
from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from pathlib import Path
from time import perf_counter
from typing import IO, NamedTuple

import sleigh
from sleigh.adapting import Refusal, cause_of_death, runnable

from .printout import Printout

ESCAPES = re.compile(r"\x1b\[[0-9;?]*[A-Za-z]")
_MOST_BYTES = 2**28
_LONGEST_LINE = 2**16
_ERROR_LINES = 30
_OUR_FRAME = re.compile(
    rf'  File "(?:{re.escape(os.path.dirname(sleigh.__file__))}|<frozen ).*\n(?:    .*\n)*'
)
_POLL_SECONDS = 0.05
_HOLD_SECONDS = 0.5


class Run(NamedTuple):
    code: int | None
    """This is None if the program was stopped."""
    seconds: float
    outputs: tuple[Path, Path]
    has_read_stdin: bool = False
    reword: Callable[[str], str] = str

    def lines(self, stderr: bool = False) -> Iterator[str]:
        """Yield the lines as a terminal would leave them, without the blank ones."""
        with open(self.outputs[stderr], "rb") as file:
            is_whole = True
            while piece := file.readline(_LONGEST_LINE):
                # A piece of a long line might pass for a whole answer.
                is_start, is_whole = is_whole, len(piece) < _LONGEST_LINE
                line = piece.decode(errors="replace") if is_start and is_whole else "(a long line)"
                if line := ESCAPES.sub("", line).rstrip().rpartition("\r")[2]:
                    yield line

    def last_errors(self) -> str:
        errors = "\n".join(deque(self.lines(stderr=True), 2 * _ERROR_LINES))
        return "\n".join(self.reword(_OUR_FRAME.sub("", errors + "\n")).splitlines()[-_ERROR_LINES:])

    def crash(self) -> Refusal:
        # The same crash names the same source lines and kinds of error, whatever the values that it quotes.
        errors = self.last_errors()
        marks = re.findall(r"\.\w+(?:\", line |:)\d+|\b\w+(?:Error|Exception)\b", errors)
        summary = "the program was stopped" if self.code is None else cause_of_death(self.code)
        return Refusal(f"{summary}\n{errors}".rstrip(), fingerprint=f"{summary} at {marks}")


def start(
    command: list[str], folder: Path, environment: Mapping[str, str], **streams: object
) -> subprocess.Popen[bytes]:
    try:
        return subprocess.Popen(runnable(command, folder), cwd=folder, env=environment, **streams)  # type: ignore[call-overload, no-any-return]
    except OSError as error:
        is_missing = isinstance(error, FileNotFoundError) and not os.path.dirname(command[0])
        cause = "it is not installed, or not on the PATH" if is_missing else error.strerror
        raise Refusal(f"cannot start {command[0]}: {cause}") from None


def launch(
    command: list[str],
    folder: Path,
    stdin: Path,
    environment: Mapping[str, str],
    should_stop: Callable[[Run], bool],
) -> Run:
    """`should_stop` is shown the run so far, many times a second."""
    outputs, ended = (stdin.with_name(".out"), stdin.with_name(".err")), list[float]()
    with (
        open(stdin, "rb", buffering=0) as source,
        open(outputs[0], "wb") as out,
        open(outputs[1], "wb") as err,
    ):
        started = perf_counter()
        process = start(command, folder, environment, stdin=source, stdout=out, stderr=err)
        # The time must not depend on how long it takes to show the prints.
        waiter = threading.Thread(target=lambda: ended.extend((process.wait(), perf_counter())))
        waiter.start()
        try:
            while waiter.join(_POLL_SECONDS) or not ended:  # type: ignore[func-returns-value]
                if sum(file.stat().st_size for file in outputs) > _MOST_BYTES:
                    megabytes = _MOST_BYTES // 2**20
                    raise Refusal(f"the program has printed over {megabytes} MB, which is the limit")
                if should_stop(run := Run(None, perf_counter() - started, outputs)) and not ended:
                    return run._replace(has_read_stdin=source.tell() > 0)
        finally:
            process.kill()
            waiter.join()
        return Run(process.returncode, ended[1] - started, outputs, source.tell() > 0)


class Echo:
    """Shows a run's prints as they come. Its answers and last words wait, as the runner shows those."""

    def __init__(self) -> None:
        self._positions = [0, 0]
        self._printout = Printout()
        self._owed = ""
        self._is_in_our_frame = False
        self._held: deque[tuple[float, IO[str], str]] = deque()

    def show_news(self, run: Run) -> None:
        for index, stream in enumerate((sys.stdout, sys.stderr)):
            with open(run.outputs[index], "rb") as file:
                file.seek(self._positions[index])
                end = run.outputs[index].stat().st_size
                while self._positions[index] < end and (piece := file.readline(_LONGEST_LINE)):
                    if run.code is None and not piece.endswith((b"\n", b"\r")) and len(piece) < _LONGEST_LINE:
                        break
                    self._positions[index] += len(piece)
                    self._take(run.seconds, stream, run.reword(piece.decode(errors="replace")))
        self._release(lambda: self._held[0][0] < run.seconds - _HOLD_SECONDS and run.code is None)

    def end(self, run: Run, *, has_failed: bool) -> None:
        self.show_news(run._replace(code=run.code or 0))
        is_reported = has_failed and run.code
        self._held = deque(each for each in self._held if each[1] is sys.stderr and not is_reported)
        self._release(lambda: True)

    def _take(self, seconds: float, stream: IO[str], line: str) -> None:
        if stream is sys.stderr:
            goes_on = self._is_in_our_frame and line.startswith("    ")
            self._is_in_our_frame = goes_on or bool(_OUR_FRAME.match(line))
            if self._is_in_our_frame:
                return
        if stream is sys.stderr or self._printout.add(line):
            self._held.append((seconds, stream, line))
            self._release(lambda: len(self._held) > _ERROR_LINES)
        elif not line.isspace() or self._owed:
            _show(stream, self._owed + line)
        # A blank line waits, since it may only set an answer apart from an unfinished print.
        self._owed = line if line.isspace() and stream is sys.stdout and not self._owed else ""

    def _release(self, is_due: Callable[[], bool]) -> None:
        while self._held and is_due():
            _show(*self._held.popleft()[1:])


def _show(stream: IO[str], line: str) -> None:
    """The answers must still be read when nobody takes the prints, as after `| head`."""
    with suppress(OSError, ValueError):
        stream.write(line if line.endswith("\n") else line + "\n")
