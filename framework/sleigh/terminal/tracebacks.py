"""Shortening a Python traceback to one line for each frame, like the stop report."""

import os
import re
from pathlib import Path

_HEADING = "Traceback (most recent call last):\n"
_FRAME = re.compile(r'^  File "(.*)", line (\d+), in (.*)(?:\n    (.*))?(?:\n    .*)*', re.MULTILINE)
_LIBRARY = re.compile(r".*[/\\](site-packages|dist-packages|python3\.\d+|Lib|framework)[/\\]")


def shortened(details: str, root: Path, columns: int) -> str:
    """Paths are from `root`, or a library's folder. Code that does not fit beside its path goes below it."""

    def line_of(frame: re.Match[str]) -> str:
        location, code = f"{_LIBRARY.sub('', frame[1])}:{frame[2]} in {frame[3]}", (frame[4] or "").strip()
        fits = len(f"{location}   {code}") <= columns
        return f"{location}   {code}".rstrip() if fits or not code else f"{location}\n    {code}"

    relative = details.replace(os.path.join(root, ""), "") if root.name else details
    return _FRAME.sub(line_of, relative.replace(_HEADING, ""))
