"""Building a program, unless it is up to date."""

from __future__ import annotations

import json
import os
import re
import shutil
import subprocess
import tempfile
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from sleigh.adapting import PROGRAM_SUFFIX, Refusal, open_terminal

from .launching import ESCAPES, spawn
from .sources import digest, text_of

_FAILED = "the build failed"
_OUT = f"program{PROGRAM_SUFFIX}"
_CARGO_MESSAGE = b'{"reason":'
_WARNING = re.compile(r"^(?:\S.*?: )?warning\b.*\n(?:(?:[ \d]|help|note|\.\.\.).*\n)*", re.MULTILINE)


def build_if_stale(
    command_for: Callable[[Path], list[str]], file: Path, folder: Path, builds: Path, key: str | None
) -> tuple[Path, str]:
    """Return the program and, after a build, its warnings about `file`.

    Only the build of the latest `key` is kept, and None always builds.
    """
    output = []
    current = builds / (key or os.urandom(8).hex())
    if not (current / _OUT).exists():  # A build that never makes this file runs every time.
        builds.mkdir(parents=True, exist_ok=True)
        # Building in a draft folder keeps a failed or cancelled build from passing for a good one.
        draft = Path(tempfile.mkdtemp(dir=builds, prefix="."))
        try:
            output = _run(command_for(draft / _OUT), folder, {**os.environ, "SLEIGH_SOURCES": current.name})
            if program := _cargo_executable(output, file):
                shutil.copy(program, draft / _OUT)
            for old in builds.glob("[!.]*"):
                if old != current:
                    shutil.rmtree(old, ignore_errors=True)
            with suppress(OSError):  # Another run was quicker.
                draft.rename(current)
        finally:
            shutil.rmtree(draft, ignore_errors=True)
    return current / _OUT, _new_warnings(file, _messages(output), builds / ".warned")


def set_cargo_target(build: list[str], folder: Path, targets: Path) -> None:
    """Give each Cargo workspace its own target folder. In a shared one, crates of one name get mixed up."""
    command = ["cargo", "locate-project", "--workspace"]
    command += build[build.index("--manifest-path") :][:2] if "--manifest-path" in build else []
    with spawn(command, folder, os.environ, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as process:
        project = process.communicate()[0] or folder
    os.environ["CARGO_TARGET_DIR"] = str(targets / digest(project))


def _run(command: list[str], folder: Path, environment: dict[str, str]) -> list[bytes]:
    """Return the compiler's output. It gets a terminal if Sleigh has one, so that it uses colour."""
    reading, writing = open_terminal() if os.isatty(1) else os.pipe()
    if os.isatty(1):
        environment.update(CARGO_TERM_COLOR="always", CARGO_TERM_PROGRESS_WHEN="never")
    lines = []
    with open(reading, "rb") as output:
        try:
            streams = {"stdin": subprocess.DEVNULL, "stdout": writing, "stderr": writing}
            process = spawn(command, folder, environment, **streams)
        finally:
            os.close(writing)
        with suppress(OSError):  # Reading a terminal raises this at the end of its output.
            for line in output:
                lines.append(line.rstrip())
    if process.wait():
        messages = _messages(lines)
        raise Refusal(f"{_FAILED}\n{ESCAPES.sub('', messages)}", _FAILED, messages)
    return lines


def _messages(output: list[bytes]) -> str:
    """Return what the compiler has said to the user, with no escape codes but colours."""
    lines = (line.decode(errors="replace") for line in output if not line.startswith(_CARGO_MESSAGE))
    return re.sub(r"\x1b\[K|\x1b\]8;.*?(\x07|\x1b\\)", "", "\n".join(lines))


def _new_warnings(file: Path, messages: str, record: Path) -> str:
    """Return the warnings about the file. They are given only once for each version of it."""
    warnings = _WARNING.findall(ESCAPES.sub("", messages) + "\n")
    own = "".join(each for each in warnings if f"{file.name}:" in "".join(each.splitlines()[:2]))
    if not own or text_of(record) == text_of(file):
        return ""
    record.write_bytes(text_of(file))
    return own


def _cargo_executable(output: list[bytes], file: Path) -> str | None:
    """Cargo has no option for where a program goes, but it can say where it went."""
    messages = (json.loads(line) for line in output if line.startswith(_CARGO_MESSAGE))
    programs = {
        Path(each["target"]["src_path"]): each["executable"] for each in messages if each.get("executable")
    }
    return programs.get(file) or next(reversed(programs.values()), None)
