"""Sleigh as seen from an environment that it is only linked into, by `aoc venv`."""

from __future__ import annotations

import os
import sys

HOME_FILE = "sleigh-home.txt"
"""It lies beside the link. Its lines are Sleigh's own interpreter, and then the folders of its libraries."""


def _home() -> list[str]:
    beside = os.path.dirname(os.path.dirname(os.path.dirname(__file__)))
    try:
        with open(os.path.join(beside, HOME_FILE), "rb") as file:
            return os.fsdecode(file.read()).splitlines()
    except OSError:
        return []


def own_interpreter() -> str:
    return next(iter(_home()), sys.executable)


def borrow_libraries() -> None:
    """Put Sleigh's libraries last on the path, so that the environment's own come first."""
    if sys.version_info < (3, 11):
        raise ImportError("Calling Sleigh needs Python 3.11 or newer. `aoc run` works with this one as well.")
    if "sleigh.api" not in sys.modules:
        sys.path += [folder for folder in _home()[1:] if folder not in sys.path]
