"""Single key presses, without Enter. Where standard input is no terminal, there are none."""

import os
import signal
import sys
import threading
import time
from collections.abc import Callable
from typing import Self

from sleigh.terminal.text import harmless, say

_POLL_SECONDS = 0.05

if sys.platform == "win32":
    import msvcrt

    def _take_terminal() -> Callable[[], None]:
        return lambda: None

    def _is_key_waiting() -> bool:
        time.sleep(_POLL_SECONDS)
        return msvcrt.kbhit()

    def _read_key() -> str:
        key = msvcrt.getwch()
        return key + msvcrt.getwch() if key in "\0\xe0" else key

else:
    import select
    import termios
    import tty

    def _take_terminal() -> Callable[[], None]:
        saved = termios.tcgetattr(sys.stdin)
        tty.setcbreak(sys.stdin)
        return lambda: termios.tcsetattr(sys.stdin, termios.TCSANOW, saved)

    def _is_key_waiting() -> bool:
        return bool(select.select([sys.stdin], [], [], _POLL_SECONDS)[0])

    def _read_key() -> str:
        # All that is waiting counts as one key, so that no letter of a paste acts as a command.
        return os.read(sys.stdin.fileno(), 4096).decode(errors="replace")


def confirm(question: str, otherwise: str) -> bool:
    """Ask for yes or no. A pipe may answer too, but is not waited for."""
    if not (sys.stdin.isatty() or _is_key_waiting()):
        say(f"{question} {otherwise}")
        return False
    print(harmless(question), "[y/N]", end=" ", flush=True)
    reply = sys.stdin.readline()
    if not sys.stdin.isatty():
        say("" if reply else otherwise)
    return reply.strip().lower() in ("y", "yes")


class Keyboard:
    """While entered, calls `on_key` from another thread."""

    def __init__(self, on_key: Callable[[str], None]) -> None:
        self._on_key = on_key
        self._give_back: Callable[[], None] | None = None
        self._closed = threading.Event()
        self._listener = threading.Thread(target=self._listen, daemon=True)

    def __enter__(self) -> Self:
        if sys.stdin.isatty():
            # Exit by an exception, so that the terminal is restored.
            signal.signal(signal.SIGTERM, lambda number, _: sys.exit(128 + number))
            if sys.platform != "win32":  # After Ctrl-Z the shell hands the terminal back in its own modes.
                signal.signal(signal.SIGCONT, lambda *_: self._give_back and _take_terminal())
            self.lend(False)
            self._listener.start()
        return self

    def __exit__(self, *_: object) -> None:
        self._closed.set()
        self.lend(True)

    def lend(self, lent: bool) -> None:
        """Leave the terminal to a debugger, or take it back."""
        if lent and self._give_back:
            self._give_back()
            self._give_back = None
        elif not lent and not self._give_back and sys.stdin.isatty():
            self._give_back = _take_terminal()

    def _listen(self) -> None:
        while not self._closed.is_set():
            if _is_key_waiting():
                if self._give_back and (key := _read_key()):
                    self._on_key(key)
                else:
                    self._closed.wait(_POLL_SECONDS)
