"""A progress bar on standard error, with what solutions print scrolling above it."""

import os
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import NamedTuple

from sleigh.ui.terminal import harmless, is_rich

_LONGEST_LINE = 2**16


class Bar(NamedTuple):
    advance: Callable[[], None]
    output: int | None
    """Where workers should write so as not to tear the bar, if there is one."""


@contextmanager
def progress_bar(total: int) -> Iterator[Bar]:
    if not (is_rich(sys.stderr) and is_rich(sys.stdout)):
        yield Bar(lambda: None, None)
        return
    from rich.console import Console
    from rich.progress import BarColumn, MofNCompleteColumn, Progress, TimeElapsedColumn

    console = Console(stderr=True)
    reading, writing = os.pipe()

    def relay() -> None:
        with open(reading, errors="replace") as lines:
            while line := lines.readline(_LONGEST_LINE):
                console.out(harmless(line.rstrip("\n")), highlight=False)

    relayer = threading.Thread(target=relay, daemon=True)
    with Progress(
        BarColumn(), MofNCompleteColumn(), TimeElapsedColumn(), console=console, transient=True
    ) as bar:
        task = bar.add_task("", total=total)
        relayer.start()
        try:
            yield Bar(lambda: bar.advance(task), writing)
        finally:
            os.close(writing)
            relayer.join(1)
