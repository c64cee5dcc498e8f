"""A user with a home, a workspace and a terminal, all of them throwaway."""

import json
import os
import pty
import re
import select
import subprocess
import sys
import termios
import time
from datetime import datetime
from pathlib import Path
from textwrap import dedent

from support.stand_in import TOKEN

REPOSITORY = Path(__file__).parents[2]
PATIENCE_SECONDS = 60
PIP_INSTALL = [sys.executable, "-m", "pip", "install", "--no-index", "--no-deps", "--no-build-isolation"]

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


class User:
    def __init__(self, folder, site):
        self.home = folder / "home"
        self.root = folder / "workspace"
        self.packages = folder / "packages"
        for each in (self.home, self.root, self.packages):
            each.mkdir()
        self.env = {
            "PATH": os.pathsep.join([str(Path(sys.executable).parent), os.environ["PATH"]]),
            "HOME": str(self.home),
            "LANG": "C.UTF-8",
            "TERM": "xterm-256color",
            "PYTHONPATH": os.pathsep.join([str(self.packages), str(Path(__file__).with_name("machine"))]),
            "AOC_URL": site.url,
            "AOC_REQUEST_GAP": "0",
            "AOC_SESSION": TOKEN,
            "AOC_NO_FORK": os.environ.get("AOC_NO_FORK"),
        }
        self.started = []
        self.write("pyproject.toml", "[tool.sleigh]\n")

    def write(self, name, content):
        path = self.root / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else dedent(content).lstrip("\n").encode())
        return path

    def read(self, name):
        return (self.root / name).read_text()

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
        self.env["TEST_CLOCK"] = str(self.write(self.home / "clock", repr(seconds)))

    def now(self):
        return float(self.read(self.home / "clock"))

    def start(self, command, env=None, **options):
        words = ["aoc", *command.split()] if isinstance(command, str) else command
        env = {name: value for name, value in (self.env | (env or {})).items() if value is not None}
        streams = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
        self.started.append(subprocess.Popen(words, env=env, **{"cwd": self.root} | streams | options))
        return self.started[-1]

    def aoc(self, command, *, code=0, stdin=b"", **options):
        """Run a command, and insist on its exit code, on no traceback of ours, and on the token's secrecy."""
        process = self.start(command, **options)
        out, err = process.communicate(stdin.encode() if isinstance(stdin, str) else stdin, PATIENCE_SECONDS)
        done = Done(out.decode(), err.decode())
        assert process.returncode == code, done.text
        assert TOKEN[16:48] not in done.text
        assert not re.search(r'File ".*[/\\]framework[/\\]sleigh[/\\]', done.text), done.text
        return done

    def rows(self, command="run 2021 1", **options):
        return self.aoc(command + " --json", **options).json["results"]

    def answers(self, command="run 2021 1", **options):
        return [row["answer"] for row in self.rows(command, **options)]

    def terminal(self, command, **options):
        return Terminal(self, command, **options)

    def cached(self, name):
        return sorted((self.root / ".cache").rglob(name))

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

    def __contains__(self, words):
        return words in self.text

    def __repr__(self):
        return self.text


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
        return re.sub(r"\x1b\[[0-9;?]*[A-Za-z]", "", self.raw.decode(errors="ignore"))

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


def eventually(condition):
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not (value := condition()):
        assert time.monotonic() < deadline
        time.sleep(0.02)
    return value


def state_of(pid):
    return subprocess.run(
        ["ps", "-o", "stat=", "-p", str(pid)], capture_output=True, text=True
    ).stdout.strip()


def is_running(pid):
    return state_of(pid)[:1] not in ("", "Z")
