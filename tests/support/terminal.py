"""A pseudo-terminal, which only POSIX systems have."""

import os
import pty
import re
import select
import termios
import time
from contextlib import suppress

import psutil

from support.user import PATIENCE_SECONDS

_GRACE_SECONDS = 3
_IDLE_SECONDS = 4
_POLL_SECONDS = 0.1


class Terminal:
    """A command on a pseudo-terminal."""

    def __init__(self, user, command, columns=120, **options):
        self.screen, theirs = pty.openpty()
        termios.tcsetwinsize(theirs, (40, columns))
        self.process = user.start(command, terminal=theirs, **options)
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
        patience = Patience(self.process.pid)
        while not (found := re.compile(pattern).search(self.text, self._read_up_to)):
            assert patience.lasts() and self._read(), f"no {pattern!r} in:\n{self.text}"
        self._read_up_to = found.end()

    def type(self, keys):
        os.write(self.screen, keys.encode())

    def finish(self):
        patience = Patience(self.process.pid)
        while self._read():
            assert patience.lasts(), f"it does not end:\n{self.text}"
        os.close(self.screen)
        return self.process.wait(PATIENCE_SECONDS)

    def _read(self):
        try:
            if select.select([self.screen], [], [], _POLL_SECONDS)[0]:
                self.raw += (more := os.read(self.screen, 2**16))
                return bool(more)
        except OSError:
            return False
        return True


class Patience:
    """It runs out in a few seconds if a command is idle, and in a minute if it works or waits for a core.

    So a slow or busy machine gets the time that it needs. Most waits end before any of this is measured.
    """

    def __init__(self, pid):
        self._pid = pid
        self._started = self._sampled = time.monotonic()
        self._cpu_seconds = self._idle_seconds = 0

    def lasts(self):
        now = time.monotonic()
        if now > self._started + _GRACE_SECONDS and now >= self._sampled + _POLL_SECONDS:
            self._sampled = now
            self._idle_seconds += 0 if self._is_busy() else _POLL_SECONDS
        return self._idle_seconds < _IDLE_SECONDS and now < self._started + PATIENCE_SECONDS

    def _is_busy(self):
        """The status is that of the main thread, so the other threads are known by the time that they use."""
        before, self._cpu_seconds, statuses = self._cpu_seconds, 0, set()
        with suppress(psutil.Error):
            top = psutil.Process(self._pid)
            for process in [top, *top.children(recursive=True)]:
                self._cpu_seconds += sum(process.cpu_times()[:2])
                statuses.add(process.status())
        is_held_up = psutil.LINUX and statuses & {psutil.STATUS_RUNNING, psutil.STATUS_DISK_SLEEP}
        return is_held_up or abs(self._cpu_seconds - before) > 0.005
