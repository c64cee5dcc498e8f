"""Single key presses, without Enter. Where standard input is no terminal, there are none."""

import sys
import threading
from collections.abc import Callable
from typing import Self

from sleigh import system
from sleigh.terminal.lines import harmless, say

_POLL_SECONDS = 0.05


def has_keyboard() -> bool:
    """Is standard input a terminal?"""
    return sys.stdin.isatty() and system.is_terminal(0)


def confirm(question: str, otherwise: str) -> bool:
    """Ask for yes or no. A pipe may answer too, but is neither asked nor waited for."""
    if has_keyboard():
        print(harmless(question), "[y/N]", end=" ", file=sys.stderr, flush=True)
    reply = sys.stdin.readline() if has_keyboard() or system.is_input_waiting(_POLL_SECONDS) else ""
    if not (reply or has_keyboard()):
        say(otherwise)
    return reply.strip().lower() in ("y", "yes")


class Keyboard:
    """While entered, calls `on_key` from another thread, and `on_quiet` each time that no key is waiting."""

    def __init__(self, on_key: Callable[[str], None], on_quiet: Callable[[], None] = lambda: None) -> None:
        self._on_key, self._on_quiet = on_key, on_quiet
        self._give_back: Callable[[], None] | None = None
        self._closed = threading.Event()
        self._listener = threading.Thread(target=self._listen, daemon=True)

    def __enter__(self) -> Self:
        if has_keyboard():
            system.on_resume(lambda: system.read_keys_singly() if self._give_back else None)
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
        elif not lent and not self._give_back and has_keyboard():
            self._give_back = system.save_terminal()
            system.read_keys_singly()

    def _listen(self) -> None:
        while not self._closed.is_set():
            if system.is_input_waiting(_POLL_SECONDS):
                # All that is waiting counts as one key, so that no letter of a paste acts as a command.
                if self._give_back and (key := system.read_waiting_keys()):
                    self._on_key(key)
                else:
                    self._closed.wait(_POLL_SECONDS)
            else:
                self._on_quiet()
