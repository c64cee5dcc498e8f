"""Telling a command key from stray typing, such as an `ls` that was meant for another pane."""

from collections.abc import Callable

RUN, TOGGLE, QUIT = "r", "e", "q"
SUBMIT, FORCE, WAIT = "s", "f", "w"
SENDING = (SUBMIT, FORCE, WAIT)
SHRINK, HINT, MUTE = "d", "h", "x"
_HARMLESS = (RUN, TOGGLE)  # These act at once. The other commands count only if no other key is near in time.
_COMMANDS = (*_HARMLESS, *SENDING, SHRINK, HINT, MUTE)

_ALONE_SECONDS = 0.7  # A slow typist takes half a second from one key to the next.
_TYPING_SECONDS = 3  # Typing is over at the end of its line, or after this much quiet.


class Keys:
    """Calls `on_command` with a key and the time of its press, and `on_typing` when stray typing starts."""

    def __init__(self, on_command: Callable[[str, float], None], on_typing: Callable[[], None]) -> None:
        self._on_command, self._on_typing = on_command, on_typing
        self._pending: tuple[str, float] | None = None
        self._word_until = self._typing_until = 0.0
        self.is_after_debugger = False
        """In pdb, `s` and Enter means step. One typed after pdb has closed must not submit."""

    def feed(self, typed: str, now: float) -> None:
        """Handle what has just been typed. An empty string means that the keyboard is quiet."""
        if typed:
            self._on_input(typed, now)
        elif self._pending and now >= self._word_until:
            press, self._pending = self._pending, None
            self._on_command(*press)

    def _on_input(self, typed: str, now: float) -> None:
        key = typed.rstrip("\r\n")
        ends_line = key != typed
        is_for_debugger = ends_line and self.is_after_debugger
        if self._pending and not key and not is_for_debugger:
            self._word_until = now + _ALONE_SECONDS
            return  # Enter has followed the key by habit.
        was_typing = now < self._typing_until
        is_guarded = key in _COMMANDS and key not in _HARMLESS
        is_in_word = is_guarded and (now < self._word_until or is_for_debugger)
        is_letters = key != "" and key.isprintable() and key not in _COMMANDS
        is_typing = was_typing or is_in_word or is_letters or self._pending is not None
        self._pending = (key, now) if is_guarded and not is_typing else None
        is_word_over = ends_line and not self._pending
        self._word_until = 0 if is_word_over else now + _ALONE_SECONDS
        self._typing_until = now + _TYPING_SECONDS if is_typing and not is_word_over else 0
        if key == QUIT or (key in _HARMLESS and not is_typing):
            self._on_command(key, now)
        elif is_typing and not was_typing:
            self._on_typing()
