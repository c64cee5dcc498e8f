"""A user with a home, a workspace and a terminal, all of them throwaway."""

import json
import os
import re
import shutil
import signal
import subprocess
import sys
import sysconfig
import time
import venv
from datetime import datetime
from pathlib import Path
from textwrap import dedent
from unittest import SkipTest

import psutil

from support.stand_in import TOKEN

REPOSITORY = Path(__file__).parents[2]
MACHINE = Path(__file__).with_name("machine")
ON_WINDOWS = sys.platform == "win32"
PATIENCE_SECONDS = 180 if ON_WINDOWS else 60
KILLED = signal.SIGTERM if ON_WINDOWS else -signal.SIGKILL
PYTHON_IN_VENV = "Scripts/python.exe" if ON_WINDOWS else "bin/python"
PIP_INSTALL = [sys.executable, "-m", "pip", "install", "--no-index", "--no-deps", "--no-build-isolation"]
WINDOWS_NEEDS = ("COMSPEC", "PATHEXT", "SYSTEMROOT", "TEMP", "TMP")
WINDOWS_DATA = ("APPDATA", "LOCALAPPDATA", "WIN_PD_OVERRIDE_APPDATA", "WIN_PD_OVERRIDE_LOCAL_APPDATA")

HANG = "import time; time.sleep(300)"
"""A statement that outlasts any test, and leaves the processor to the others."""
SETTINGS = "[tool.sleigh]\nask_reference = false\n"
"""The stand-in's puzzles are our own, so by default the reference days know nothing of their answers."""

PARCELS = """
    def parse(text):
        return [int(line) for line in text.split()]

    def part1(weights):
        return sum(weights)

    def part2(weights):
        return max(weights)
"""
PARCELS_EXAMPLE = """
    [[example]]
    name = "three parcels"
    input = "4\\n15\\n23"
    part1 = 42
    part2 = 23
"""
MAIN = "\nif __name__ == '__main__':\n    import sleigh\n    sleigh.main()"
DEPTHS = "\n".join(map(str, range(900, 1100)))
"""An input for 2021 day 1, on which comparing the numbers as text goes wrong."""
RISES = "def part1(text):\n n = list(map(int, text.split()))\n return sum(map(int.__lt__, n, n[1:]))\n"
"""A right solution to that day's first part."""


class User:
    def __init__(self, folder, site):
        self.home = folder / "home"
        self.root = folder / "workspace"
        self.packages = folder / "packages"
        for each in (self.home, self.root, self.packages):
            each.mkdir()
        self.env = {
            "PATH": os.pathsep.join([sysconfig.get_path("scripts"), os.environ["PATH"]]),
            "HOME": str(self.home),
            "LANG": "C.UTF-8",
            "TERM": "xterm-256color",
            "PYTHONPATH": os.pathsep.join([str(self.packages), str(MACHINE)]),
            "RUSTUP_HOME": os.environ.get("RUSTUP_HOME", os.path.expanduser("~/.rustup")),
            "AOC_URL": site.url,
            "AOC_REQUEST_GAP": "0",
            "AOC_SESSION": TOKEN,
            "AOC_NO_FORK": os.environ.get("AOC_NO_FORK"),
        }
        if ON_WINDOWS:
            self.env |= {name: os.environ.get(name) for name in WINDOWS_NEEDS}
            self.env |= dict.fromkeys(WINDOWS_DATA, str(self.home / "AppData"))
            self.env["USERPROFILE"] = str(self.home)
        self.started = []
        self.write("pyproject.toml", SETTINGS)

    def write(self, name, content):
        path = self.root / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else dedent(content).lstrip("\n").encode())
        return path

    def read(self, name):
        return (self.root / name).read_text(encoding="utf-8")

    def day(self, code=PARCELS, examples=None, *, year=2021, day=1, folder="solutions"):
        if examples:
            self.write(f"{folder}/y{year}/day{day:02}.toml", examples)
        return self.write(f"{folder}/y{year}/day{day:02}.py", code)

    def install(self, name, code="", group="sleigh", target=None):
        """Leave what pip would for a package with one entry point."""
        self.write(self.packages / name / "__init__.py", code)
        info = self.packages / f"{name}-1.dist-info"
        self.write(info / "METADATA", f"Metadata-Version: 2.1\nName: {name}\nVersion: 1\n")
        self.write(info / "entry_points.txt", f"[{group}]\n{name} = {target or name}\n")
        return self.packages / name

    def set_clock(self, moment):
        seconds = datetime.fromisoformat(moment).timestamp() if isinstance(moment, str) else moment
        # A running command reads the clock at any moment, and must never find the file empty.
        draft = self.write(self.home / "new clock", repr(seconds))
        self.env["TEST_CLOCK"] = str(draft.replace(self.home / "clock"))

    def move_clock(self, seconds):
        self.set_clock(self.now() + seconds)

    def now(self):
        return float(self.read(self.home / "clock"))

    def start(self, command, env=None, cwd=None, **options):
        """Start a command in the background, on pipes or on the descriptor of a `terminal`."""
        self.started.append(self._start(_words(command), self._environment(env), cwd or self.root, **options))
        return self.started[-1]

    def aoc(self, command, *, code=0, stdin=b"", env=None, cwd=None, **options):
        """Run a command, and insist on its exit code, on no traceback of ours, and on the token's secrecy."""
        typed = stdin.encode() if isinstance(stdin, str) else stdin
        exit_code, *streams = self._run(
            _words(command), typed, self._environment(env), cwd or self.root, **options
        )
        done = Done(*(stream.decode().replace(os.linesep, "\n") for stream in streams))
        assert exit_code == code, done.text
        assert TOKEN[16:48] not in done.text
        assert not re.search(r'File ".*[/\\]framework[/\\]sleigh[/\\]', done.text), done.text
        return done

    def _run(self, words, stdin, env, cwd, **options):
        self.started.append(process := self._popen(words, env, cwd, **options))
        streams = process.communicate(stdin, PATIENCE_SECONDS)
        return process.returncode, *streams

    def _start(self, words, env, cwd, terminal=None, **options):
        if terminal is not None:
            options |= {"stdin": terminal, "preexec_fn": lambda: os.login_tty(os.dup(terminal))}
        return self._popen(words, env, cwd, **options)

    def _popen(self, words, env, cwd, **options):
        # Windows would look for the program on our own PATH, and not on the user's.
        if program := shutil.which(words[0], path=self.env["PATH"]):
            words = [program, *words[1:]]
        elif words[0] == "aoc":  # `pip install --target` makes no commands.
            words = [sys.executable, "-P", "-m", "sleigh", *words[1:]]
        streams = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
        return subprocess.Popen(words, env=env, cwd=cwd, **streams | options)

    def _environment(self, changes):
        return {name: value for name, value in (self.env | (changes or {})).items() if value is not None}

    def rows(self, command="run 2021 1", **options):
        return self.aoc(command + " --json", **options).json["results"]

    def answers(self, command="run 2021 1", **options):
        return [row["answer"] for row in self.rows(command, **options)]

    def terminal(self, command, **options):
        need_posix("a pseudo-terminal")
        from support.terminal import Terminal

        return Terminal(self, command, **options)

    def make_venv(self, folder=".venv"):
        venv.create(self.root / folder, symlinks=not ON_WINDOWS)

    def venv_packages(self):
        pattern = ".venv/Lib/site-packages" if ON_WINDOWS else ".venv/lib/*/site-packages"
        return next(self.root.glob(pattern))

    def cached(self, name):
        return sorted((self.root / ".cache").rglob(name))

    def snapshot(self):
        """The workspace's files by name, with their bytes."""
        files = (path for path in self.root.rglob("*") if path.is_file())
        return {path.relative_to(self.root).as_posix(): path.read_bytes() for path in files}

    def leave(self):
        for process in self.started:
            with process:
                process.kill()


class Done:
    def __init__(self, out, err):
        self.out, self.err, self.text = out, err, out + err

    @property
    def json(self):
        return json.loads(self.out)

    def shows(self, number):
        """A time, such as `300 µs`, or a numbered folder may have the same digits by chance."""
        return bool(re.search(rf"(?<![\d.-]){number}(?!\d| [nµum]?s\b)", self.text))

    def __contains__(self, words):
        return words in self.text or words.replace("/", os.sep) in self.text

    def __repr__(self):
        return self.text


def _words(command):
    return ["aoc", *command.split()] if isinstance(command, str) else list(map(str, command))


def returning(expression):
    return f"def part1(text):\n return {expression}"


def eventually(condition):
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not (value := condition()):
        assert time.monotonic() < deadline
        time.sleep(0.02)
    return value


def need_posix(what):
    if ON_WINDOWS:
        raise SkipTest(f"Windows does not have {what}")


def need_tool(name):
    if not shutil.which(name):
        raise SkipTest(f"{name} is not installed")


def in_shell(command):
    need_posix("a POSIX shell")
    return ["sh", "-c", command]


def send_signal(process, name):
    if name == "SIGKILL":
        process.kill()
    else:
        need_posix(f"a terminal that sends {name}")
        process.send_signal(getattr(signal, name))


def state_of(pid):
    try:
        return psutil.Process(int(pid)).status()
    except psutil.NoSuchProcess:
        return psutil.STATUS_DEAD


def is_running(pid):
    return state_of(pid) not in (psutil.STATUS_DEAD, psutil.STATUS_ZOMBIE)
