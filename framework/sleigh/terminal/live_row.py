"""The row that tells of a running part. It has the screen's last line, and prints scroll above it."""

import os
import shutil
import sys

from sleigh import system
from sleigh.core.results import Progress
from sleigh.terminal.text import has_colour, is_rich, one_line, width

_SAVE_CURSOR, _RESTORE_CURSOR = "\x1b7", "\x1b8"
_MAKE_ROOM = "\x1bD\x1bM"  # Down and up again scrolls only if the cursor is on the last line.


def show_live(input_name: str, progress: Progress | None) -> None:
    """None takes the row away."""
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
    _write(f"{_MAKE_ROOM}{_SAVE_CURSOR}\x1b[1;{lines - 1}r\x1b[{lines};1H{row}\x1b[K{_RESTORE_CURSOR}")


def _erase() -> None:
    system.before_suspending.discard(_erase)
    _write(f"{_SAVE_CURSOR}\x1b[r\x1b[{shutil.get_terminal_size().lines};1H\x1b[K{_RESTORE_CURSOR}")


def _write(codes: str) -> None:
    """One write cannot be torn by what the day prints."""
    sys.stdout.write(codes)
    sys.stdout.flush()
