import os
import signal
import socket
import sys

import pytest

pytest.register_assert_rewrite("support")
# A shell starts its background jobs with Ctrl-C ignored, and the commands under test would inherit that.
signal.signal(signal.SIGINT, signal.default_int_handler)

from sleigh.runner.parallel import usable_cores  # noqa: E402
from support.shortcuts import InProcessUser, WarmUser  # noqa: E402
from support.stand_in import StandIn  # noqa: E402
from support.user import User  # noqa: E402


def pytest_configure(config):
    for marker in (
        "process: each command is a process of its own, and none runs in the test's process",
        "cold_start: each command starts a new interpreter, and none is a fork",
        "no_fork: the twin of a test, with days isolated as on macOS and Windows, for `make test-no-fork`",
    ):
        config.addinivalue_line("markers", marker)


@pytest.fixture
def site():
    stand_in = StandIn()
    yield stand_in
    stand_in.close()


@pytest.fixture
def user(request, tmp_path, site):
    if request.node.get_closest_marker("cold_start") or os.environ.get("TEST_COLD_START"):
        kind = User
    else:
        kind = WarmUser if request.node.get_closest_marker("process") else InProcessUser
    someone = kind(tmp_path, site)
    yield someone
    someone.leave()


@pytest.fixture
def closed_port():
    """An address on loopback that refuses every connection."""
    with socket.socket() as held:
        held.bind(("127.0.0.1", 0))
        address = "{}:{}".format(*held.getsockname())
        if sys.platform == "darwin":  # There a port that is held keeps the caller waiting.
            held.close()
        yield address


@pytest.fixture(
    params=["fork", pytest.param("spawn", marks=pytest.mark.no_fork)]
    if sys.platform == "linux"
    else ["spawn"]
)
def either_way(request, user):
    """Isolation by fork, and by a new worker for each part as on Windows."""
    user.env["AOC_NO_FORK"] = "1" if request.param == "spawn" else None
    return request.param


@pytest.hookimpl(optionalhook=True)
def pytest_xdist_auto_num_workers():
    """Two more than there are cores, since many tests wait for a time limit."""
    return usable_cores() + 2
