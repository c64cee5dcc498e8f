"""Building a program when its sources have changed."""

from __future__ import annotations

import hashlib
import os
import shutil
import subprocess
import tempfile
from collections.abc import Callable, Iterator
from pathlib import Path

from sleigh.adapters.sources import may_use
from sleigh.worker.refusal import Refusal

_NOT_SOURCE = ("target", "node_modules")
_OUT = "program.exe" if os.name == "nt" else "program"


def built(
    file: Path, sources: Path, builds: Path, command_for: Callable[[Path], list[str]], root: str
) -> Path:
    """Return what the build made of `file`, building it in `root` unless it is up to date."""
    home = builds / _digest(os.fsencode(file))
    contents = (path.read_bytes() for path in (file, *_shared_sources(file, sources)))
    current = home / _digest(repr(command_for(Path())).encode(), *contents)
    if not current.exists():
        home.mkdir(parents=True, exist_ok=True)
        # Made aside and moved, so that a failed or cancelled build is never taken for a good one.
        draft = Path(tempfile.mkdtemp(dir=home, prefix="."))
        try:
            _run(command_for(draft / _OUT), root)
            outdated = [old for old in home.glob("[!.]*") if old != current]
            try:
                draft.rename(current)
            except OSError:
                if not current.exists():  # Else another run was quicker.
                    raise
        finally:
            shutil.rmtree(draft, ignore_errors=True)
        for old in outdated:
            shutil.rmtree(old, ignore_errors=True)
    return current / _OUT


def _run(command: list[str], folder: str) -> None:
    try:
        done = subprocess.run(
            command, cwd=folder, stdin=subprocess.DEVNULL, stdout=subprocess.PIPE, stderr=subprocess.STDOUT
        )
    except OSError as error:
        raise Refusal(f"the build cannot start {command[0]}: {error.strerror}") from None
    if done.returncode:
        raise Refusal(f"the build failed:\n{done.stdout.decode(errors='replace').rstrip()}")


def _shared_sources(file: Path, sources: Path) -> Iterator[Path]:
    source = file.read_bytes()
    for folder, inside, names in os.walk(sources):
        inside[:] = sorted(name for name in inside if name[0] != "." and name not in _NOT_SOURCE)
        paths = (Path(folder, name) for name in sorted(names))
        yield from (path for path in paths if may_use(file, source, path) and path.is_file())


def _digest(*pieces: bytes) -> str:
    return hashlib.sha256(b"".join(hashlib.sha256(piece).digest() for piece in pieces)).hexdigest()[:16]
