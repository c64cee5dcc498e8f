"""What solutions that were not written for Sleigh expect to find around them."""

from __future__ import annotations

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from sleigh.worker.file_use import ignore_folder


@contextmanager
def surroundings(content: str, params: dict[str, object]) -> Iterator[Path]:
    """Work in a new folder with an `input.txt`, and with an example's parameters where aocd puts them."""
    import json
    import shutil
    import tempfile

    os.environ["AOCD_EXTRA"] = json.dumps(params)
    scratch = Path(os.environ["SLEIGH_SCRATCH"])
    ignore_folder(scratch)
    scratch.mkdir(mode=0o700, exist_ok=True)
    file = Path(tempfile.mkdtemp(dir=scratch), "input.txt")
    file.write_bytes(content.encode())
    os.environ["SLEIGH_INPUT"] = str(file)
    before = os.getcwd()
    os.chdir(file.parent)
    try:
        yield file
    finally:
        os.chdir(before)
        # Windows keeps a file that the day has left open. The runner removes it once the worker has ended.
        shutil.rmtree(file.parent, ignore_errors=True)
