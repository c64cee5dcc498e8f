"""Reading the keyboard: a question to confirm, and single key presses without Enter."""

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


def confirm(question: str, otherwise: str, *, is_moot: Callable[[], bool] = lambda: False) -> bool:
    """Ask for yes or no, with one key, until `is_moot()`.

    Piped input may answer too, but is not waited for: with none, print `otherwise`.
    """
    if not has_keyboard():
        reply = sys.stdin.readline() if system.is_input_waiting(_POLL_SECONDS) else ""
        if not reply:
            say(otherwise)
        return reply.strip().lower() in ("y", "yes")
    restore_terminal, key = system.save_terminal(), ""
    try:
        system.set_cbreak()
        print(harmless(question), "[y/N]", end=" ", file=sys.stderr, flush=True)
        while not (key or is_moot()):
            if system.is_input_waiting(_POLL_SECONDS):
                key = system.read_waiting_keys()[:1].lower() or "n"
    finally:
        restore_terminal()
        print("yes" if key == "y" else "no", file=sys.stderr)
    return key == "y"


class Keyboard:
    """A context manager that reads single key presses, if standard input is a terminal."""

    def __init__(self, on_key: Callable[[str], None], on_quiet: Callable[[], None] = lambda: None) -> None:
        """Another thread calls `on_key` with each key, and `on_quiet` whenever no key is waiting."""
        self._on_key, self._on_quiet = on_key, on_quiet
        self._restore_terminal: Callable[[], None] | None = None
        self._closed = threading.Event()
        self._thread = threading.Thread(target=self._listen, daemon=True)

    def __enter__(self) -> Self:
        if has_keyboard():
            system.on_resume(lambda: system.set_cbreak() if self._restore_terminal else None)
            self.lend(False)
            self._thread.start()
        return self

    def __exit__(self, *_: object) -> None:
        self._closed.set()
        self.lend(True)

    def lend(self, lent: bool) -> None:
        """Leave the terminal to something else, such as a debugger, or with False take it back."""
        if lent and self._restore_terminal:
            self._restore_terminal()
            self._restore_terminal = None
        elif not lent and not self._restore_terminal and has_keyboard():
            self._restore_terminal = system.save_terminal()
            system.set_cbreak()

    def _listen(self) -> None:
        while not self._closed.is_set():
            if system.is_input_waiting(_POLL_SECONDS):
                # All waiting input counts as one key, so that no letter of a paste acts as a command.
                if self._restore_terminal and (key := system.read_waiting_keys()):
                    self._on_key(key)
                else:
                    self._closed.wait(_POLL_SECONDS)
            else:
                self._on_quiet()
