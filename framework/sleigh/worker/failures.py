"""Describing an exception as a script would show it: with the user's frames and none of Sleigh's."""

from __future__ import annotations

import os
from types import TracebackType

from sleigh.worker.file_use import SLEIGH, file_use, is_installed

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_MOST_FRAMES = 100


class Refusal(Exception):
    """An error that is shown without a traceback, since its message explains it in full."""

    def __init__(self, message: str, signature: str = "no usable answer", coloured: str = "") -> None:
        """`signature` names the kind of failure. `coloured` is the message's later lines, in colour."""
        super().__init__(message)
        self.signature = signature
        """The `signature` of the resulting `Failure`."""
        self.coloured = coloured
        """The `coloured` text of the resulting `Failure`."""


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

    frames = user_traceback(error)
    report = traceback.TracebackException(type(error), error, frames)
    location = f" at {report.stack[-1].filename}:{report.stack[-1].lineno}" if report.stack else ""
    message = next(line for line in report.format_exception_only() if not line.startswith(" "))
    folder = file_use.example_folder
    line = next((each.line for each in reversed(report.stack) if not is_installed(each.filename)), None) or ""
    return {
        "summary": message.partition("\n")[0],
        "details": "".join(report.format()).rstrip(),
        "signature": name + location,
        "missing_file": folder.missing_file(error, line) if folder else "",
    }


def user_traceback(error: BaseException) -> TracebackType | None:
    """Return the innermost part of the error's traceback, without Sleigh's frames."""
    kept = None
    frames = []
    entry = error.__traceback__
    while entry:
        frames.append(entry)
        entry = entry.tb_next
    for entry in reversed(frames[-_MOST_FRAMES:]):
        if not _is_sleighs(entry.tb_frame.f_code.co_filename):
            kept = TracebackType(kept, entry.tb_frame, entry.tb_lasti, entry.tb_lineno)
    return kept


def _is_sleighs(file: str) -> bool:
    is_importing = file.startswith("<frozen importlib") or file.endswith(f"importlib{os.sep}__init__.py")
    return is_importing or (file.startswith(SLEIGH) and not file.startswith(SLEIGH + "toolkit"))
