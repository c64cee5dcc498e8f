"""Telling a command key from stray typing, such as an `ls` that was meant for another pane."""

import threading
import time
from collections.abc import Callable

RUN, TOGGLE, QUIT = "r", "e", "q"
SUBMIT, FORCE, WAIT = "s", "f", "w"
SENDING = (SUBMIT, FORCE, WAIT)
DIAGNOSE = "d"
_DELIBERATE = (*SENDING, DIAGNOSE)

_ALONE_SECONDS = 0.4  # A key that sends or shrinks counts only if no other follows within this time.
_TYPING_SECONDS = 3  # Typing is over at the end of its line, or after this much quiet.


class Keys:
    """Calls `on_command` with a key and the time of its press, and `on_typing` when stray typing starts."""

    def __init__(self, on_command: Callable[[str, float], None], on_typing: Callable[[], None]) -> None:
        self._on_command, self._on_typing = on_command, on_typing
        self._lock = threading.Lock()
        self._armed: tuple[str, float] | None = None
        self._typing_until = 0.0
        self.is_after_debugger = False
        """In pdb, `s` and Enter is a step, and one too many is easily typed."""

    def hear(self, typed: str) -> None:
        now, key = time.monotonic(), typed.rstrip("\r\n")
        ends_line = key != typed
        is_for_debugger = ends_line and self.is_after_debugger
        with self._lock:
            if self._armed and key in ("", self._armed[0]) and not is_for_debugger:
                return  # The key bounced, or Enter followed it by habit.
            was_typing = now < self._typing_until
            is_command = key in (RUN, TOGGLE) or (key in _DELIBERATE and not is_for_debugger)
            is_letters = key != "" and key.isprintable()
            is_typing = was_typing or self._armed is not None or (is_letters and not is_command)
            self._typing_until = now + _TYPING_SECONDS if is_typing and not ends_line else 0
            self._armed = (key, now) if key in _DELIBERATE and not is_typing else None
            if self._armed:
                timer = threading.Timer(_ALONE_SECONDS, self._fire, [self._armed])
                timer.daemon = True
                timer.start()
        if key == QUIT or (key in (RUN, TOGGLE) and not is_typing):
            self._on_command(key, now)
        elif is_typing and not was_typing:
            self._on_typing()

    def _fire(self, press: tuple[str, float]) -> None:
        with self._lock:
            if self._armed is not press:
                return
            self._armed = None
        self._on_command(*press)
