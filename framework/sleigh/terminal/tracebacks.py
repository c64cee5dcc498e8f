"""Shortening a Python traceback to one line for each frame, like the stop report."""

import os
import re
from pathlib import Path

from sleigh.core.host import Host
from sleigh.core.results import Failure
from sleigh.terminal.lines import screen_width

_MARGIN = 6
_HEADING = "Traceback (most recent call last):\n"
_FRAME = re.compile(r'^  File "(.*)", line (\d+), in (.*)(?:\n    (.*))?(?:\n    .*)*', re.MULTILINE)
_LIBRARY = re.compile(r".*[/\\](site-packages|dist-packages|python3\.\d+|Lib|framework)[/\\]")


def short_details(app: Host, failure: Failure, *, with_summary: bool = False) -> str:
    """Return a failure's details with one line for each frame, and with paths from the workspace."""
    details, columns = failure.details, screen_width() - _MARGIN
    if not with_summary:
        details = details.removeprefix(failure.summary).removesuffix(f"\n{failure.summary}").lstrip("\n")
    root = app.workspace.root if app.workspace else Path.cwd()

    def line_of(frame: re.Match[str]) -> str:
        location, code = f"{_LIBRARY.sub('', frame[1])}:{frame[2]} in {frame[3]}", (frame[4] or "").strip()
        fits = len(f"{location}   {code}") <= columns
        return f"{location}   {code}".rstrip() if fits or not code else f"{location}\n    {code}"

    relative = details.replace(os.path.join(root, ""), "") if root.name else details
    return _FRAME.sub(line_of, relative.replace(_HEADING, ""))
