"""Running a program once. What it prints goes to files, so that it may be any amount and be read again."""

from __future__ import annotations

import os
import re
import subprocess
import threading
from collections import deque
from collections.abc import Callable, Iterator, Mapping
from pathlib import Path
from time import perf_counter
from typing import NamedTuple

import sleigh
from sleigh.adapting import Refusal, cause_of_death, runnable

ESCAPES = re.compile(r"\x1b\[[0-9;?]*[A-Za-z]")
_MOST_BYTES = 2**28
LONGEST_LINE = 2**16
ERROR_LINES = 30
OUR_FRAME = re.compile(
    rf'  File "(?:{re.escape(os.path.dirname(sleigh.__file__))}|<frozen ).*\n(?:    .*\n)*'
)
_POLL_SECONDS = 0.05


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
            while piece := file.readline(LONGEST_LINE):
                # A piece of a long line might pass for a whole answer.
                is_start, is_whole = is_whole, len(piece) < LONGEST_LINE
                line = piece.decode(errors="replace") if is_start and is_whole else "(a long line)"
                if line := ESCAPES.sub("", line).rstrip().rpartition("\r")[2]:
                    yield line

    def last_errors(self) -> str:
        errors = "\n".join(deque(self.lines(stderr=True), 2 * ERROR_LINES))
        return "\n".join(self.reword(OUR_FRAME.sub("", errors + "\n")).splitlines()[-ERROR_LINES:])

    def crash(self) -> Refusal:
        # The same crash names the same source lines and kinds of error, whatever the values that it quotes.
        errors = self.last_errors()
        marks = re.findall(r"\.\w+(?:\", line |:)\d+|\b\w+(?:Error|Exception)\b", errors)
        summary = "the program was stopped" if self.code is None else cause_of_death(self.code)
        return Refusal(f"{summary}\n{errors}".rstrip(), signature=f"{summary} at {marks}")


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
