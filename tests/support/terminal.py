"""A pseudo-terminal, which only POSIX systems have."""

import os
import pty
import re
import select
import termios
import time

from support.user import PATIENCE_SECONDS


class Terminal:
    """A command on a pseudo-terminal."""

    def __init__(self, user, command, columns=120, **options):
        self.screen, theirs = pty.openpty()
        termios.tcsetwinsize(theirs, (40, columns))
        self.process = user.start(
            command, stdin=theirs, preexec_fn=lambda: os.login_tty(os.dup(theirs)), **options
        )
        os.close(theirs)
        self.raw = b""
        self._read_up_to = 0

    @property
    def text(self):
        return re.sub(r"\x1b(\[[0-9;?]*[A-Za-z]|[78DM])", "", self.raw.decode(errors="ignore"))

    @property
    def echoes(self):
        return termios.tcgetattr(self.screen)[3] & termios.ECHO

    def expect(self, pattern):
        deadline = time.monotonic() + PATIENCE_SECONDS
        while not (found := re.compile(pattern).search(self.text, self._read_up_to)):
            assert time.monotonic() < deadline and self._read(), f"no {pattern!r} in:\n{self.text}"
        self._read_up_to = found.end()

    def type(self, keys):
        os.write(self.screen, keys.encode())

    def finish(self):
        deadline = time.monotonic() + PATIENCE_SECONDS
        while self._read():
            assert time.monotonic() < deadline, self.text
        os.close(self.screen)
        return self.process.wait(PATIENCE_SECONDS)

    def _read(self):
        try:
            if select.select([self.screen], [], [], 0.1)[0]:
                self.raw += (more := os.read(self.screen, 2**16))
                return bool(more)
        except OSError:
            return False
        return True
