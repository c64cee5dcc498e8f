"""Describing an exception as the user would see it from a script: with their frames and none of ours."""

from __future__ import annotations

import os
from types import TracebackType

from sleigh.worker.file_use import SLEIGH, file_use, is_installed

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_MOST_FRAMES = 100


class Refusal(Exception):
    """A failure that its message explains in full, so no traceback is shown."""

    def __init__(self, message: str, signature: str = "no usable answer", coloured: str = "") -> None:
        """`coloured` is the message's later lines with a tool's own colour codes."""
        super().__init__(message)
        self.signature, self.coloured = signature, coloured


def _is_ours(file: str) -> bool:
    is_importing = file.startswith("<frozen importlib") or file.endswith(f"importlib{os.sep}__init__.py")
    return is_importing or (file.startswith(SLEIGH) and not file.startswith(SLEIGH + "toolkit"))


def users_traceback(error: BaseException) -> TracebackType | None:
    """Return the innermost frames that are not ours."""
    kept = None
    frames = []
    link = error.__traceback__
    while link:
        frames.append(link)
        link = link.tb_next
    for link in reversed(frames[-_MOST_FRAMES:]):
        if not _is_ours(link.tb_frame.f_code.co_filename):
            kept = TracebackType(kept, link.tb_frame, link.tb_lasti, link.tb_lineno)
    return kept


def describe(error: BaseException) -> dict[str, Any]:
    """Return the fields of a `sleigh.core.results.Failure`."""
    import traceback  # It would slow every worker's start.

    name = type(error).__name__
    if isinstance(error, Refusal):
        return {
            "summary": str(error).partition("\n")[0],
            "details": str(error),
            "signature": error.signature,
            "coloured": error.coloured,
        }
    if name == "BdbQuit":
        summary = "the debugger was closed, or had no terminal (it has one when a single day runs)"
        return {"summary": summary, "details": summary, "signature": name}

    frames = users_traceback(error)
    report = traceback.TracebackException(type(error), error, frames)
    place = f" at {report.stack[-1].filename}:{report.stack[-1].lineno}" if report.stack else ""
    said = next(line for line in report.format_exception_only() if not line.startswith(" "))
    folder = file_use.example_folder
    line = next((each.line for each in reversed(report.stack) if not is_installed(each.filename)), None) or ""
    return {
        "summary": said.partition("\n")[0],
        "details": "".join(report.format()).rstrip(),
        "signature": name + place,
        "missing_file": folder.missing_file(error, line) if folder else "",
    }
