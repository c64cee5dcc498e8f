"""Put on PYTHONPATH by tests that need the clock, the network or the disk to behave otherwise.

Every process of a test runs this, so it imports only what that test needs.
"""

import errno
import os
import sys
import time

if os.environ.get("TEST_CLOCK"):
    # The file holds the present. It stands still, except that Sleigh's own sleeping moves it on.
    # Its name is looked up each time, since a library in pytest's own process may keep these functions.
    real_now, really_sleep = time.time, time.sleep

    def now():
        if not (clock := os.environ.get("TEST_CLOCK")):
            return real_now()
        with open(clock, "rb") as file:
            return float(file.read())

    def sleep(seconds):
        clock = os.environ.get("TEST_CLOCK")
        if not (clock and sys._getframe(1).f_globals["__name__"].startswith("sleigh.")):
            return really_sleep(seconds)
        with open(draft := f"{clock}.{os.getpid()}", "w") as file:
            file.write(repr(now() + seconds))
        os.replace(draft, clock)
        return really_sleep(0.0005)

    time.time, time.sleep = now, sleep

if os.environ.get("TEST_IMPATIENT"):
    import socket

    set_timeout = socket.socket.settimeout
    socket.socket.settimeout = lambda self, seconds: set_timeout(self, seconds and min(seconds, 1))

if hurried_package := os.environ.get("TEST_HURRIED"):
    # Time passes thirty times as fast for the modules of this package.
    monotonic = time.monotonic

    def hurried():
        caller = sys._getframe(1).f_globals["__name__"]
        return monotonic() * (30 if caller.startswith(hurried_package) else 1)

    time.monotonic = hurried

if container_bytes := os.environ.get("TEST_CONTAINER_BYTES"):
    from pathlib import Path

    read_text = Path.read_text
    Path.read_text = lambda path, *args, **options: (
        container_bytes
        if path.name in ("memory.max", "memory.limit_in_bytes")
        else read_text(path, *args, **options)
    )

if os.environ.get("TEST_NO_ACCESS_TIMES"):
    from pathlib import Path
    from types import SimpleNamespace

    stat = Path.stat

    def stat_as_if_never_read(path, **options):
        status = stat(path, **options)
        fields = {name: getattr(status, name) for name in dir(status) if name.startswith("st_")}
        return SimpleNamespace(**fields | {"st_atime_ns": 0})

    Path.stat = stat_as_if_never_read

if fatal := os.environ.get("TEST_KILLED_WRITING"):
    import signal
    from pathlib import Path

    replace = os.replace

    def replace_or_die(source, target):
        if Path(target).match(fatal) and Path(source).suffix == ".tmp":
            os.truncate(source, os.path.getsize(source) // 2)
            os.kill(os.getpid(), signal.SIGTERM if sys.platform == "win32" else signal.SIGKILL)
        replace(source, target)

    os.replace = replace_or_die

if read_only := os.environ.get("TEST_READ_ONLY"):
    # Permissions do not bind root, which is who runs CI.
    def refuse_writing(event, arguments):
        opening = event == "open" and arguments[2] & (os.O_WRONLY | os.O_RDWR)
        writing = opening or (event == "os.mkdir" and not os.path.exists(arguments[0]))
        if writing and str(arguments[0]).startswith(read_only):
            raise OSError(errno.EROFS, os.strerror(errno.EROFS), arguments[0])

    sys.addaudithook(refuse_writing)

if full := os.environ.get("TEST_FULL"):
    # The disk is full once this file exists.
    def run_out_of_space(event, arguments):
        if event == "open" and arguments[2] & os.O_CREAT and os.path.exists(full):
            raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC), arguments[0])

    sys.addaudithook(run_out_of_space)
