"""What solutions that were not written for Sleigh expect to find around them."""

from __future__ import annotations

import json
import os
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from sleigh.worker.whole import Solved


class OutsideDay:
    """A subclass's `parse` does all the work."""

    part1 = staticmethod(Solved.part1)
    part2 = staticmethod(Solved.part2)


@contextmanager
def surroundings(content: str, params: dict[str, object]) -> Iterator[Path]:
    """Work in a new folder with an `input.txt`, and with an example's parameters where aocd puts them."""
    os.environ["AOCD_EXTRA"] = json.dumps(params)
    scratch = Path(os.environ["SLEIGH_SCRATCH"])
    scratch.mkdir(mode=0o700, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=scratch) as folder:
        file = Path(folder, "input.txt")
        file.write_bytes(content.encode())
        before = os.getcwd()
        os.chdir(folder)
        try:
            yield file
        finally:
            os.chdir(before)
