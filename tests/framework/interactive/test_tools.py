"""The manual's page for notebooks and editors, played in the real tools."""

import json
import re
import socket
import sys
import sysconfig
from contextlib import suppress
from pathlib import Path

import pytest

from support.manual import blocks_of, play
from support.user import HANG, MAIN, PARCELS_EXAMPLE, PYTHON_IN_VENV, eventually, need_posix

PAGE = "docs/python.md"
CELLS = [block for language, block in blocks_of(PAGE) if language == "python" and not block.startswith("#")]
KERNEL = """
import json, sys
from jupyter_client.manager import start_new_kernel

manager, client = start_new_kernel(startup_timeout=60)
outputs = []
for cell in json.load(sys.stdin):
    client.execute_interactive(cell, timeout=60, output_hook=lambda said: outputs.append(said["content"]))
manager.shutdown_kernel(now=True)
print(json.dumps([each for each in outputs if each.keys() & {"data", "text", "traceback"}]))
"""


def lend(user, *libraries):
    """Put some of the test environment's libraries in the workspace's, as installing them would."""
    packages = user.venv_packages()
    theirs = Path(sysconfig.get_path("purelib"))
    for path in (path for library in libraries for path in theirs.glob(library)):
        (packages / path.name).symlink_to(path)


def test_the_workspaces_environment_gets_sleigh_helpers_pytest_and_mypy(user):
    user.make_venv()
    user.write("solutions/__init__.py", "")
    play(user, PAGE)
    user.write("solutions/y2021/day01.toml", PARCELS_EXAMPLE)
    python = str(user.root / ".venv" / PYTHON_IN_VENV)
    assert " 600" in user.aoc([python, user.root / "solutions/y2021/day01.py"], cwd=user.home)

    lend(user, "pytest", "_pytest", "py.py", "pluggy*", "iniconfig", "packaging", "pygments")
    assert "1 passed" in user.aoc([python, "-m", "pytest"])
    user.write(
        "solutions/y2021/day02.py",
        "import sleigh\nfrom sleigh.toolkit import ints\nn: str = ints(sleigh.input(2021, 2))",
    )
    errors = user.aoc(["mypy", "--python-executable", python, "solutions"], code=1).out
    assert re.findall(r"(\w+\.py:\d+): error", errors) == ["day02.py:3"], errors
    before = user.read("pyproject.toml")
    user.aoc("venv")
    assert user.read("pyproject.toml") == before


def test_the_environment_is_made_if_there_is_none(user):
    user.aoc("venv")
    freeze = user.aoc([user.root / ".venv" / PYTHON_IN_VENV, "-m", "pip", "freeze"]).out
    assert "sleigh" in freeze and not re.search("^sleigh==", freeze, re.MULTILINE)


def test_workspaces_that_share_an_environment_keep_their_own_helpers(user):
    user.make_venv(user.home / "shared")
    user.env["VIRTUAL_ENV"] = str(user.home / "shared")
    for name in ("red", "green"):
        user.write(user.home / name / "pyproject.toml", "[tool.sleigh]")
        user.write(user.home / name / "solutions/utils.py", f"print('{name}')")
        user.write(user.home / name / "solutions/y2021/day01.py", "import utils")
        user.aoc("venv", cwd=user.home / name)
    python = user.home / "shared" / PYTHON_IN_VENV
    for name, other in (("red", "green"), ("green", "red")):
        day = user.home / name / "solutions/y2021/day01.py"
        assert user.aoc([python, day], cwd=user.home / other).out == f"{name}\n"
        assert user.aoc([python, "-c", "import utils"], cwd=user.home / name).out == f"{name}\n"


def test_the_cells_in_a_jupyter_kernel(user, site):
    site.articles[2021, 2] = ("<p onclick='x()'>Count <em>all</em><script>x()</script> &lt;b&gt;</p>",)
    cells = [
        *CELLS,
        "sleigh.read(2021, 2)",
        "def part1(text):\n print('halving', len(text))\n return 1 / 0\nsleigh.check(2021, 1, part1)",
        "sleigh.input(2021, 99)",
    ]
    outputs = user.aoc([sys.executable, "-c", KERNEL], stdin=json.dumps(cells)).json
    printed = "".join(output.get("text", "") for output in outputs)
    assert re.search(r"pass  part 1  example 1 .* 42\n(?s:.*)600 is right(?s:.*)ZeroDivisionError", printed)
    assert re.search(r"halving 7\n  ERROR(?s:.*)return 1 / 0(?s:.*)halving 11", printed)
    [page] = [output["data"]["text/html"] for output in outputs if "text/html" in output.get("data", {})]
    assert page.endswith("<p>Count <strong>all</strong> &lt;b&gt;</p>")
    assert outputs[-1]["traceback"] == ["SleighError: There is no day 99 in 2021: it has days 1 to 25."]
    assert site.posts() == [("1", "600")]


def test_an_interrupted_check_shows_where_it_was_and_none_of_our_frames(user):
    need_posix("SIGINT")
    cell = f"""
import os, signal, sleigh
kernel = os.getpid()
def part1(text):
    os.kill(kernel, signal.SIGINT)
    {HANG}
sleigh.check(2021, 1, part1)
"""
    *printed, error = user.aoc([sys.executable, "-c", KERNEL], stdin=json.dumps([cell])).json
    assert re.search(r"interrupted after(?s:.*)in part1", "".join(output["text"] for output in printed))
    assert error["traceback"] == ["KeyboardInterrupt"]


def test_the_cells_in_ipython(user, site):
    assert "600 is right" in user.aoc([sys.executable, "-m", "IPython", "-c", "\n".join(CELLS)])


class Editor:
    """The editor's side of the debug adapter protocol."""

    def __init__(self, connection):
        self.pipe = connection.makefile("rwb")

    def ask(self, command, **arguments):
        body = json.dumps({"seq": 1, "type": "request", "command": command, "arguments": arguments}).encode()
        self.pipe.write(b"Content-Length: %d\r\n\r\n%s" % (len(body), body))
        self.pipe.flush()

    def until(self, name):
        while True:
            size = int(self.pipe.readline().split()[1])
            self.pipe.readline()
            message = json.loads(self.pipe.read(size))
            if name in (message.get("event"), message.get("command")):
                return message.get("body")


@pytest.mark.parametrize(("line", "reason"), [(2, "breakpoint"), (None, "exception")])
def test_debugpy_stops_in_a_day_that_runs_by_itself(user, line, reason):
    day = user.day("def part1(text):\n return 1 / 0" + MAIN, PARCELS_EXAMPLE)
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        port = probe.getsockname()[1]
    user.start([sys.executable, "-m", "debugpy", "--listen", f"127.0.0.1:{port}", "--wait-for-client", day])

    def connect():
        with suppress(OSError):
            return socket.create_connection(("127.0.0.1", port), timeout=60)

    with eventually(connect) as connection:
        editor = Editor(connection)
        editor.ask("initialize", adapterID="test", pathFormat="path")
        editor.ask("attach", justMyCode=True)
        editor.until("initialized")
        editor.ask("setBreakpoints", source={"path": str(day)}, breakpoints=[{"line": line}] if line else [])
        editor.ask("setExceptionBreakpoints", filters=["uncaught"])
        editor.ask("configurationDone")
        stop = editor.until("stopped")
        editor.ask("stackTrace", threadId=stop["threadId"])
        frame = editor.until("stackTrace")["stackFrames"][0]
        editor.ask("evaluate", expression="text", frameId=frame["id"])
        assert (stop["reason"], frame["line"]) == (reason, 2)
        assert editor.until("evaluate")["result"] == repr("4\n15\n23")
        editor.ask("disconnect", terminateDebuggee=True)
