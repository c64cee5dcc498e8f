"""Running `aoc` in a fork of a process that has done its imports, which take most of a short command's time.

It is still a process of its own, with the user's environment, folder and streams.
"""

import multiprocessing
import os
import pkgutil
import sys
import tempfile
from pathlib import Path

import sleigh.plugins
from support.user import PATIENCE_SECONDS

IS_POSSIBLE = sys.platform == "linux"
_LIBRARIES = "bs4 filelock markdownify psutil requests rich.console rich.table tomlkit typer"
_OURS = [
    "__main__",
    "cli.dispatch",
    "gate.sending",
    "runner.parallel",
    "site.client",
    "terminal.puzzle",
]
_STREAMS = ("in", "out", "err")

if IS_POSSIBLE:
    _context = multiprocessing.get_context("forkserver")
    _ours = [f"sleigh.{name}" for name in _OURS]
    _commands = [each.name for each in pkgutil.iter_modules(sleigh.plugins.__path__, "sleigh.plugins.")]
    _commands += [f"{name}.command" for name in _commands]  # Those that do not exist are passed over.
    _context.set_forkserver_preload([*_LIBRARIES.split(), *_ours, *_commands, "support.user", "importlib.metadata"])


def can_run(words, env):
    return IS_POSSIBLE and words[0] == "aoc"


def run(words, env, cwd, stdin):
    """Return the exit code, and the bytes of standard output and standard error."""
    with tempfile.TemporaryDirectory() as folder:
        files = [Path(folder, name) for name in _STREAMS]
        files[0].write_bytes(stdin)
        process = _context.Process(target=_become_aoc, args=(words, env, cwd, files))
        process.start()
        process.join(PATIENCE_SECONDS)
        process.kill()
        return process.exitcode, files[1].read_bytes(), files[2].read_bytes()


def _become_aoc(words, env, cwd, files):
    for number, file in enumerate(files):
        opened = os.open(file, os.O_WRONLY | os.O_CREAT | os.O_APPEND if number else os.O_RDONLY)
        os.dup2(opened, number)
    sys.stdin = open(0, closefd=False)  # noqa: SIM115
    os.chdir(cwd)
    os.environ.clear()
    os.environ.update(env)
    tempfile.tempdir = None
    extra = env.get("PYTHONPATH", "").split(os.pathsep)
    sys.path[:] = [
        *filter(None, extra),
        *(each for each in sys.path if each and Path(each) != Path(__file__).parents[1]),
    ]
    for file in (Path(folder, "sitecustomize.py") for folder in extra):
        if file.exists():
            exec(file.read_text(), {"__name__": "sitecustomize"})
    sys.argv[:] = words
    from sleigh.__main__ import main

    main()
