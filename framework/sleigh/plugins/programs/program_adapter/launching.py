"""Running a program once. Its output goes to files, so that it can be large and can be read again."""

from __future__ import annotations

import os
import re
import shutil
import subprocess
import threading
from collections import deque
from collections.abc import Callable, Iterator, Mapping
from functools import cache
from pathlib import Path
from time import perf_counter
from typing import NamedTuple

import sleigh
from sleigh.adapting import Refusal, cause_of_death, runnable

from .sources import text_of

ESCAPES = re.compile(r"\x1b\[[0-9;?]*[A-Za-z]")
_MAX_BYTES = 2**28
MAX_LINE_BYTES = 2**16
ERROR_LINES = 30
RESULTS_FILE = ".results"
_NOT_THE_USERS = [
    rf'^  File "(?:{re.escape(os.path.dirname(sleigh.__file__))}|<frozen |<string>).*\n(?:    .*\n)*',
    r"^node:.*\n.*\n *\^+\n|^Node\.js v.*\n",
    r"^ +at .*(?:node:|node_modules|\(<anonymous>\)|\baoc\.ts:).*(?:(?<=\{)\n(?:  .*\n)*\})?\n",
    r"^\S*/aoc\.Run\(.*\n\t.*\n|^note: run with `RUST_BACKTRACE.*\n",
    # Rust's thread numbers and Go's addresses would make each run of one crash look different.
    r"(?<=') \(\d+\)(?= panicked)|(?<=\w\()\{?0x.*(?=\)$)| \+0x[0-9a-f]+$",
]
_POLL_SECONDS = 0.05


class Run(NamedTuple):
    code: int | None
    """The exit code, or None if the program is still running or was stopped."""
    seconds: float
    outputs: tuple[Path, Path]
    """The files that hold standard output and standard error."""
    restore_paths: Callable[[str], str]
    has_read_stdin: bool = False

    @property
    def results(self) -> Path:
        """The file that `AOC_RESULTS` names. Once the program has made it, its prints are never answers."""
        return self.outputs[0].with_name(RESULTS_FILE)

    def lines(self, stderr: bool = False) -> Iterator[str]:
        """Yield the lines as a terminal would leave them, without the blank ones."""
        with open(self.outputs[stderr], "rb") as file:
            is_whole = True
            while piece := file.readline(MAX_LINE_BYTES):
                # A piece of a long line might pass for a whole answer.
                is_start, is_whole = is_whole, len(piece) < MAX_LINE_BYTES
                line = piece.decode(errors="replace") if is_start and is_whole else "(a long line)"
                if line := ESCAPES.sub("", line).rstrip().rpartition("\r")[2]:
                    yield line

    def last_errors(self) -> str:
        errors = "\n".join(deque(self.lines(stderr=True), 2 * ERROR_LINES))
        return "\n".join(users_lines(self.restore_paths(errors + "\n"))[-ERROR_LINES:])

    def crash(self) -> Refusal:
        errors = self.last_errors()
        # The signature has the source lines and the types of error, but not the values in the message.
        clues = re.findall(r"\.\w+(?:\", line |:)\d+|\b\w+(?:Error|Exception)\b", errors)
        summary = "the program was stopped" if self.code is None else cause_of_death(self.code)
        return Refusal(f"{summary}\n{errors}".rstrip(), signature=f"{summary} at {clues}")


def users_lines(errors: str) -> list[str]:
    """Return the lines of standard error, without the frames of Sleigh and of the language's runtime."""
    return re.sub("|".join(_NOT_THE_USERS), "", errors, flags=re.MULTILINE).splitlines()


def launch(
    command: list[str],
    folder: Path,
    stdin: Path,
    environment: Mapping[str, str],
    should_stop: Callable[[Run], bool],
    restore_paths: Callable[[str], str],
) -> Run:
    """Run the command. `should_stop` is called with the run so far, many times a second."""
    outputs = stdin.with_name(".out"), stdin.with_name(".err")
    ended: list[float] = []  # The exit code and the time of the exit, once the program has ended.
    with (
        open(stdin, "rb", buffering=0) as source,
        open(outputs[0], "wb") as out,
        open(outputs[1], "wb") as err,
    ):
        started = perf_counter()
        process = spawn(command, folder, environment, stdin=source, stdout=out, stderr=err)
        # A thread notes the exit, so that the time does not include that of echoing the output.
        waiter = threading.Thread(target=lambda: ended.extend((process.wait(), perf_counter())))
        waiter.start()
        try:
            while waiter.join(_POLL_SECONDS) or not ended:  # type: ignore[func-returns-value]
                if sum(file.stat().st_size for file in outputs) > _MAX_BYTES:
                    megabytes = _MAX_BYTES // 2**20
                    raise Refusal(f"the program has printed over {megabytes} MB, which is the limit")
                run = Run(None, perf_counter() - started, outputs, restore_paths)
                if should_stop(run) and not ended:
                    return run._replace(has_read_stdin=source.tell() > 0)
        finally:
            process.kill()
            waiter.join()
        return Run(process.returncode, ended[1] - started, outputs, restore_paths, source.tell() > 0)


def spawn(
    command: list[str], folder: Path, environment: Mapping[str, str], **streams: object
) -> subprocess.Popen[bytes]:
    try:
        return subprocess.Popen(runnable(command, folder), cwd=folder, env=environment, **streams)  # type: ignore[call-overload, no-any-return]
    except OSError as error:
        is_missing = isinstance(error, FileNotFoundError) and not os.path.dirname(command[0])
        cause = "it is not installed, or not on the PATH" if is_missing else error.strerror
        raise Refusal(f"cannot start {command[0]}: {cause}") from None


@cache
def typescript_runner(root: Path) -> list[str]:
    """Return the command for `tsx`. Without it, a recent Node can run TypeScript by itself."""
    if shutil.which("tsx"):
        return ["tsx"]
    is_commonjs = b'"commonjs"' in text_of(root / "package.json")  # Node then refuses `import`.
    if shutil.which("node") and not is_commonjs:
        reply = subprocess.run(["node", "-p", "process.features.typescript"], capture_output=True)
        if reply.stdout.strip() in (b"strip", b"transform"):
            return ["node", "--no-warnings"]
    command = "npm install" if b'"tsx"' in text_of(root / "package.json") else "npm install --save-dev tsx"
    raise Refusal(f"tsx is not installed\nRun `{command}` in the workspace. npm comes with Node.")
