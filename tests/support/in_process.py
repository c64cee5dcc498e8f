"""Running `aoc` by calling its `main` in the test's own process, where the imports are done already.

The command gets the user's environment, folder, streams and clock, and all of them are put back afterwards.
Days still run in real workers.
"""

import _thread
import gc
import os
import runpy
import signal
import sys
import tempfile
import threading
import time
import warnings
from contextlib import ExitStack, contextmanager
from pathlib import Path
from types import ModuleType

import pytest

from sleigh.__main__ import main
from support.user import MACHINE, PATIENCE_SECONDS

_SIGNALS = [
    each for each in signal.Signals if each.name in ("SIGINT", "SIGTERM", "SIGHUP", "SIGTSTP", "SIGCONT")
]
_HIDDEN_WARNINGS = (DeprecationWarning, PendingDeprecationWarning, ImportWarning, ResourceWarning)


def run(words, env, cwd, stdin):
    """Return the exit code, and the bytes of standard output and standard error."""
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        files = [Path(folder, name) for name in ("stdin", "stdout", "stderr")]
        files[0].write_bytes(stdin)
        with _streams(files), _environment(words, env, cwd), _default_reporting(), _restored_settings():
            code = _exit_code()
        return code, files[1].read_bytes(), files[2].read_bytes()


def _exit_code():
    """Any other exception is left to fail the test. A command that hangs gets Ctrl-C."""
    watchdog = threading.Timer(PATIENCE_SECONDS, _thread.interrupt_main)
    watchdog.start()
    try:
        main()
    except SystemExit as stop:
        if stop.code == 130 and watchdog.is_alive():  # That Ctrl-C was meant for pytest.
            raise KeyboardInterrupt from None
        return stop.code or 0
    finally:
        watchdog.cancel()
    return 0


@contextmanager
def _streams(files):
    """Workers inherit the descriptors, so those are redirected as well as the objects."""
    with ExitStack() as undo, pytest.MonkeyPatch.context() as patch:
        for number, (file, mode) in enumerate(zip(files, "raa", strict=True)):
            undo.callback(os.close, usual := os.dup(number))
            undo.callback(os.dup2, usual, number)
            with open(file, mode) as opened:
                os.dup2(opened.fileno(), number)
            buffering = 1 if file.name == "stderr" else -1
            stream = undo.enter_context(open(number, mode, buffering, "utf-8", closefd=False))
            patch.setattr(sys, file.name, stream)
        yield


@contextmanager
def _environment(words, env, cwd):
    with pytest.MonkeyPatch.context() as patch:
        usual = dict(os.environ)
        try:
            _set_variables(env)
            patch.chdir(cwd)
            patch.setattr(sys, "argv", words)
            patch.setitem(sys.modules, "__main__", ModuleType("__main__"))
            patch.setattr(tempfile, "tempdir", None)
            for name in ("time", "sleep"):  # The machine's clock replaces these.
                patch.setattr(time, name, getattr(time, name))
            runpy.run_path(str(MACHINE / "sitecustomize.py"))
            yield
        finally:
            _set_variables(usual)


def _set_variables(variables):
    os.environ.clear()
    os.environ.update(variables)
    if hasattr(time, "tzset"):
        time.tzset()


@contextmanager
def _default_reporting():
    """A warning or a thread's traceback must reach standard error, and pytest would keep it."""
    with warnings.catch_warnings(), pytest.MonkeyPatch.context() as patch:
        warnings.resetwarnings()
        for category in _HIDDEN_WARNINGS:
            warnings.simplefilter("ignore", category)
        warnings.showwarning = lambda *details: sys.stderr.write(warnings.formatwarning(*details[:4]))
        patch.setattr(threading, "excepthook", threading.__excepthook__)
        patch.setattr(sys, "unraisablehook", sys.__unraisablehook__)
        yield


@contextmanager
def _restored_settings():
    """`main` sets signal handlers and tunes the garbage collector."""
    handlers = {number: signal.getsignal(number) for number in _SIGNALS}
    try:
        yield
    finally:
        for number, handler in handlers.items():
            signal.signal(number, handler)
        gc.unfreeze()
        gc.enable()
