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

from .launching import ESCAPES, start
from .sources import digest

FAILED = "the build failed"
_OUT = f"program{PROGRAM_SUFFIX}"
_CARGO_MESSAGE = b'{"reason":'


def built(
    command_for: Callable[[Path], list[str]], file: Path, folder: Path, home: Path, state: str | None
) -> Path:
    """Return what the build made. Only that of the latest `state` is kept, and None is never current."""
    current = home / (state or os.urandom(8).hex())
    if not (current / _OUT).exists():  # A build that makes no such file judges for itself what is to do.
        home.mkdir(parents=True, exist_ok=True)
        # Made aside and moved, so that a failed or cancelled build is never taken for a good one.
        draft = Path(tempfile.mkdtemp(dir=home, prefix="."))
        try:
            output = _run(command_for(draft / _OUT), folder, {**os.environ, "SLEIGH_SOURCES": current.name})
            if program := _cargos_program(output, file):
                shutil.copy(program, draft / _OUT)
            for old in home.glob("[!.]*"):
                if old != current:
                    shutil.rmtree(old, ignore_errors=True)
            with suppress(OSError):  # Another run was quicker.
                draft.rename(current)
        finally:
            shutil.rmtree(draft, ignore_errors=True)
    return current / _OUT


def keep_cargo_apart(build: list[str], folder: Path, home: Path) -> None:
    """Cargo takes two crates of one name for the same if they share a target folder but no workspace."""
    command = ["cargo", "locate-project", "--workspace"]
    command += build[build.index("--manifest-path") :][:2] if "--manifest-path" in build else []
    with start(command, folder, os.environ, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as process:
        project = process.communicate()[0] or folder
    os.environ["CARGO_TARGET_DIR"] = str(home / digest(project))


def _run(command: list[str], folder: Path, environment: dict[str, str]) -> list[bytes]:
    """A compiler colours its messages if it takes its output for a terminal."""
    reading, writing = open_terminal() if os.isatty(1) else os.pipe()
    if os.isatty(1):
        environment.update(CARGO_TERM_COLOR="always", CARGO_TERM_PROGRESS_WHEN="never")
    lines = []
    with open(reading, "rb") as output:
        try:
            streams = {"stdin": subprocess.DEVNULL, "stdout": writing, "stderr": writing}
            process = start(command, folder, environment, **streams)
        finally:
            os.close(writing)
        with suppress(OSError):  # That is how a terminal ends.
            for line in output:
                lines.append(line.rstrip())
    if process.wait():
        messages = (line.decode(errors="replace") for line in lines if not line.startswith(_CARGO_MESSAGE))
        said = "\n".join(messages)
        coloured = re.sub(r"\x1b\[K|\x1b\]8;.*?(\x07|\x1b\\)", "", said)
        raise Refusal(f"{FAILED}\n{ESCAPES.sub('', said)}", FAILED, coloured)
    return lines


def _cargos_program(output: list[bytes], file: Path) -> str | None:
    """Cargo has no option for where a program goes, but it can say where it went."""
    messages = (json.loads(line) for line in output if line.startswith(_CARGO_MESSAGE))
    programs = {
        Path(each["target"]["src_path"]): each["executable"] for each in messages if each.get("executable")
    }
    return programs.get(file) or next(reversed(programs.values()), None)
