"""Finding Sleigh's interpreter and libraries from an environment into which `aoc venv` has linked it."""

from __future__ import annotations

import os
import sys

HOME_FILE = "sleigh-home.txt"
"""A linked environment finds Sleigh by this file, which lists Sleigh's interpreter and library folders."""


def _home_lines() -> list[str]:
    folder = os.path.dirname(os.path.dirname(os.path.dirname(__file__)))
    try:
        with open(os.path.join(folder, HOME_FILE), "rb") as file:
            return os.fsdecode(file.read()).splitlines()
    except OSError:
        return []


def own_interpreter() -> str:
    return next(iter(_home_lines()), sys.executable)


def borrow_libraries() -> None:
    """Put Sleigh's libraries last on the path, so that the environment's own come first."""
    if sys.version_info < (3, 11):
        raise ImportError("Calling Sleigh needs Python 3.11 or newer. `aoc run` works with this one as well.")
    if "sleigh.api" not in sys.modules:
        sys.path += [folder for folder in _home_lines()[1:] if folder not in sys.path]
