"""The manual's page for notebooks and editors, played in the real tools."""

import json
import re
import socket
import sys
from contextlib import suppress

import pytest

from support.manual import blocks_of
from support.user import HANG, MAIN, PARCELS_EXAMPLE, eventually, need_posix

BLOCKS = blocks_of("docs/python.md")
CELLS = [block for language, block in BLOCKS if language == "python" and not block.startswith("#")]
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
