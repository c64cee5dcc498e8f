"""Building a program when its sources have changed."""

from __future__ import annotations

import hashlib
import os
import re
import shutil
import subprocess
import tempfile
from collections.abc import Callable
from pathlib import Path

from sleigh.adapting import PROGRAM_SUFFIX, Refusal, runnable

from .sources import sources_of_build

_COMPILER_SETTING = re.compile(r"FLAGS$|INCLUDE|^CPATH$|LIBRARY_PATH$|^CC$|^CXX$|^CLASSPATH$")
_OUT = f"program{PROGRAM_SUFFIX}"


def built(
    file: Path,
    folders: list[Path],
    builds: Path,
    command_for: Callable[[Path], list[str]],
    fingerprint: Callable[[Path], object] | None,
) -> Path:
    """Return what the build made of `file`, building it in the first of the folders unless it is up to date.

    Without a `fingerprint` for the sources in those folders, it is never up to date.
    """
    home = builds / _digest(os.fsencode(file))
    state = fingerprint and _state_of(file, folders, command_for(Path(_OUT)), fingerprint)
    current = home / (state or os.urandom(8).hex())
    if not current.exists():
        home.mkdir(parents=True, exist_ok=True)
        # Made aside and moved, so that a failed or cancelled build is never taken for a good one.
        draft = Path(tempfile.mkdtemp(dir=home, prefix="."))
        try:
            _run(command_for(draft / _OUT), folders[0])
            outdated = [old for old in home.glob("[!.]*") if old != current]
            try:
                draft.rename(current)
            except OSError:
                if not current.exists():  # If it exists, another run was quicker.
                    raise
        finally:
            shutil.rmtree(draft, ignore_errors=True)
        for old in outdated:
            shutil.rmtree(old, ignore_errors=True)
    return current / _OUT


def _run(command: list[str], folder: Path) -> None:
    try:
        done = subprocess.run(
            runnable(command, folder),
            cwd=folder,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
        )
    except OSError as error:
        raise Refusal(f"the build cannot start {command[0]}: {error.strerror}") from None
    if done.returncode:
        raise Refusal(f"the build failed:\n{done.stdout.decode(errors='replace').rstrip()}")


def _state_of(
    file: Path, folders: list[Path], command: list[str], fingerprint: Callable[[Path], object]
) -> str | None:
    """Return a name that is the same only for the same command, settings and sources."""
    settings = sorted(value for name, value in os.environ.items() if _COMPILER_SETTING.search(name))
    words = [*command, *(word for value in settings for word in re.split(rf"[\s{os.pathsep}]", value))]
    sources = sources_of_build(file, folders, words)
    if sources is None:
        return None
    fingerprints = [(str(path), fingerprint(path)) for path in sorted(sources)]
    return _digest(ascii([words, fingerprints]).encode())


def _digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:16]
