"""How an adopted program is started."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple


class Way(NamedTuple):
    """How to start a program and hand it the input. Paths are from the repository's root."""

    file: str
    run: Sequence[str]
    build: Sequence[str] = ()
    folder: str = "."
    input: Sequence[str] = ()
    final_newline: bool = True
    rebuild: bool = False
    """This says whether the input is compiled in."""
    last_line: str | None = None
    """This is a line that is added to the input, for a program that reads until it meets one."""
