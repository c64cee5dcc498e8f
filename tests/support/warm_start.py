"""Starting `aoc` or `python -c` in a fork of a process that has done its imports (`warm_imports`).

It is still a process of its own, with the user's environment, folder and streams. Only Linux can do this.
"""

import multiprocessing
import os
import runpy
import signal
import subprocess
import sys
import tempfile
import time
from functools import cache
from multiprocessing import forkserver
from multiprocessing.connection import Connection
from pathlib import Path
from types import ModuleType

_TESTS = Path(__file__).parents[1]


@cache
def _fork_server():
    from unittest.mock import patch  # The server and its forks have no need of this.

    context = multiprocessing.get_context("forkserver")
    context.set_forkserver_preload(["support.warm_imports"])
    with patch.dict(os.environ, PYTHONPATH=os.pathsep.join(filter(None, sys.path))):
        forkserver.ensure_running()
    return context


def run(words, env, cwd, stdin, seconds):
    """Return the exit code, and the bytes of standard output and standard error."""
    with tempfile.TemporaryDirectory() as folder:
        files = [Path(folder, name) for name in ("stdin", "stdout", "stderr")]
        files[0].write_bytes(stdin)
        flags = [os.O_RDONLY, *[os.O_WRONLY | os.O_CREAT | os.O_APPEND] * 2]
        process = _fork(words, env, cwd, map(os.open, files, flags))
        process.join(seconds)
        process.kill()
        return process.exitcode, files[1].read_bytes(), files[2].read_bytes()


class Process:
    """A command in the background, on pipes or on a terminal. It has what the tests use of `Popen`."""

    def __init__(self, words, env, cwd, terminal=None):
        self._words, self._pipes = words, []
        if terminal is None:
            (their_in, our_in), (our_out, their_out), (our_err, their_err) = (os.pipe() for _ in range(3))
            self._pipes = list(map(open, [our_in, our_out, our_err], ["wb", "rb", "rb"]))
            self.stdin, self.stdout, self.stderr = self._pipes
            theirs = [their_in, their_out, their_err]
        else:
            theirs = [os.dup(terminal) for _ in range(3)]
        self._process = _fork(words, env, cwd, theirs)
        self.pid = self._process.pid

    def wait(self, timeout=None):
        self._process.join(timeout)
        if self._process.exitcode is None:
            raise subprocess.TimeoutExpired(self._words, timeout)
        return self._process.exitcode

    def send_signal(self, number):
        if self._process.is_alive():
            os.kill(self.pid, number)

    def kill(self):
        self.send_signal(signal.SIGKILL)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        for pipe in self._pipes:
            pipe.close()
        self.wait()


def _fork(words, env, cwd, descriptors):
    """The descriptors become the standard streams of the fork, and are closed here."""
    streams = list(map(Connection, descriptors))  # That is how `multiprocessing` hands one over.
    process = _fork_server().Process(target=_main, args=(words, env, cwd, streams))
    process.start()
    for stream in streams:
        stream.close()
    return process


def _main(words, env, cwd, streams):
    _use_streams(streams)
    _use_environment(env, cwd)
    module = sys.modules["__main__"] = ModuleType("__main__")
    if words[0] == "aoc":
        from sleigh.__main__ import main

        sys.argv[:] = words
        main()
    else:
        _, _, code, *arguments = words
        sys.argv[:] = ["-c", *arguments]
        sys.path.insert(0, "")
        multiprocessing.set_start_method(None, force=True)
        exec(code, vars(module))


def _use_streams(streams):
    if os.isatty(streams[0].fileno()):
        os.login_tty(os.dup(streams[0].fileno()))
    for number, (name, stream) in enumerate(zip(("stdin", "stdout", "stderr"), streams, strict=True)):
        os.dup2(stream.fileno(), number)
        stream.close()
        opened = open(number, "w" if number else "r", 1 if number == 2 else -1, "utf-8", closefd=False)  # noqa: SIM115
        setattr(sys, name, opened)
        setattr(sys, f"__{name}__", opened)


def _use_environment(env, cwd):
    os.chdir(cwd)
    os.environ.clear()
    os.environ.update(env)
    time.tzset()
    tempfile.tempdir = None
    sys.dont_write_bytecode = False
    for name in ("support", "support.warm_imports", __name__):  # These would pass for modules of the user's.
        sys.modules.pop(name, None)
    extra = env["PYTHONPATH"].split(os.pathsep)
    sys.path[:] = [*extra, *(each for each in sys.path if each and Path(each) != _TESTS)]
    for file in (Path(folder, "sitecustomize.py") for folder in extra):
        if file.exists():
            runpy.run_path(str(file))
