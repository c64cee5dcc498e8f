"""Waiting for a moment on the clock."""

import sys
import time

from sleigh.ui.terminal import clock_time, is_rich, one_line, say


def count_down(until: float, label: str) -> None:
    """The clock is read each second, since a laptop may sleep through any number of them."""
    live = is_rich(sys.stderr)
    if not live and until > time.time():
        say(f"{label} {clock_time(until - time.time())}.", stream=sys.stderr)
    try:
        while (left := until - time.time()) > 0:
            if live:
                print(f"\r{one_line(label)} {clock_time(left)}\x1b[K", end="", file=sys.stderr, flush=True)
            time.sleep(left % 1 or 1)
    finally:
        if live:
            print("\r\x1b[K", end="", file=sys.stderr, flush=True)
