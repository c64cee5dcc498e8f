"""Showing progress: a bar, a status line, a countdown, and the live row of a running part."""

import math
import os
import shutil
import sys
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import NamedTuple

from sleigh import system
from sleigh.core.calendar import clock_time
from sleigh.core.results import Progress
from sleigh.terminal.lines import harmless, has_colour, is_rich, one_line, width

_LONGEST_LINE = 2**16
_LIVE_SECONDS, _PIPE_SECONDS = 0.05, 2

_SAVE_CURSOR, _RESTORE_CURSOR = "\x1b7", "\x1b8"
_MAKE_ROOM = "\x1bD\x1bM"  # Down and up again scrolls only if the cursor is on the last line.


class Bar(NamedTuple):
    advance: Callable[..., None]
    output: int | None


@contextmanager
def status_line(*, once_in_pipe: bool = False) -> Iterator[Callable[[str], None]]:
    """Give a `with` block a function that rewrites one line. A pipe gets the line every 2 s, or just once."""
    live = is_rich(sys.stderr)
    gap = _LIVE_SECONDS if live else math.inf if once_in_pipe else _PIPE_SECONDS
    next_update = 0.0 if live or once_in_pipe else time.monotonic() + gap

    def show(status: str) -> None:
        nonlocal next_update
        if time.monotonic() >= next_update:
            next_update = time.monotonic() + gap
            sys.stderr.write(f"\r{one_line(status)}\x1b[K" if live else f"{one_line(status)}\n")
            sys.stderr.flush()

    try:
        yield show
    finally:
        if live and next_update:
            print("\r\x1b[K", end="", file=sys.stderr, flush=True)


def count_down(until: float, label: str) -> None:
    """Show a countdown until the moment `until`, by `time.time`."""
    with status_line(once_in_pipe=True) as show:
        while (left := until - time.time()) > 0:
            show(f"{label} {clock_time(left)}")
            time.sleep(left % 1 or 1)  # Read the clock each second, since a laptop may be suspended.


@contextmanager
def progress_bar(total: int) -> Iterator[Bar]:
    """Give a `with` block a bar, which `advance()` moves on by one.

    Pass the bar's `output` to `Streams`, so that what days print scrolls above the bar.
    """
    if not (is_rich(sys.stderr) and is_rich(sys.stdout)):
        yield Bar(lambda *_: None, None)
        return
    from rich import progress
    from rich.console import Console

    console = Console(stderr=True, highlight=False, markup=False, emoji=False, soft_wrap=True)
    # Keep rich from hiding the cursor, which would stay hidden if Sleigh were killed.
    console.show_cursor = lambda show=True: False  # type: ignore[method-assign]
    columns = progress.BarColumn(), progress.MofNCompleteColumn(), progress.TimeElapsedColumn()
    read_end, write_end = os.pipe()

    def relay() -> None:
        with open(read_end, encoding="utf-8", errors="replace") as lines:
            while line := lines.readline(_LONGEST_LINE):
                console.print(harmless(line.rstrip("\n")))

    with progress.Progress(*columns, console=console, transient=True, refresh_per_second=2) as bar:
        task, relay_thread = bar.add_task("", total=total), threading.Thread(target=relay, daemon=True)
        relay_thread.start()
        try:
            yield Bar(lambda *_: bar.advance(task), write_end)
        finally:
            os.close(write_end)
            relay_thread.join(1)


def show_live(input_name: str, progress: Progress | None) -> None:
    """Show a running step on the terminal's bottom line. If `progress` is None, erase that line."""
    if not is_rich(sys.stdout):
        return
    if progress is None:
        _erase()
        return
    columns, lines = shutil.get_terminal_size()
    megabytes = progress.used_bytes // 2**20
    row = f"  … {progress.step:6}  {input_name}  {progress.seconds:6.1f} s  {megabytes:,} MB"
    if progress.place:
        file, line, function = progress.place
        row += f"  {os.path.basename(file)}:{line} in {function}"
    row = one_line(row)[: columns - 1]
    while width(row) >= columns:
        row = row[:-1]
    system.before_suspending.add(_erase)
    row = f"\x1b[2m{row}\x1b[0m" if has_colour(sys.stdout) else row
    # Scroll only above the bottom line, and draw the row there. The day's prints cannot split one write.
    codes = f"{_MAKE_ROOM}{_SAVE_CURSOR}\x1b[1;{lines - 1}r\x1b[{lines};1H{row}\x1b[K{_RESTORE_CURSOR}"
    print(codes, end="", flush=True)


def _erase() -> None:
    system.before_suspending.discard(_erase)
    lines = shutil.get_terminal_size().lines
    print(f"{_SAVE_CURSOR}\x1b[r\x1b[{lines};1H\x1b[K{_RESTORE_CURSOR}", end="", flush=True)
