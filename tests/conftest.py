import os
import signal
import socket
import sys

import pytest

pytest.register_assert_rewrite("support")
# A shell starts its background jobs with Ctrl-C ignored, and the commands under test would inherit that.
signal.signal(signal.SIGINT, signal.default_int_handler)

from sleigh.runner.parallel import usable_cores  # noqa: E402
from support import in_process, warm_start  # noqa: E402
from support.stand_in import StandIn  # noqa: E402
from support.user import User  # noqa: E402


@pytest.fixture
def site():
    stand_in = StandIn()
    yield stand_in
    stand_in.close()


@pytest.fixture
def user(request, tmp_path, site):
    shortcuts = [warm_start] if request.node.get_closest_marker("process") else [in_process, warm_start]
    someone = User(tmp_path, site, [] if os.environ.get("TEST_COLD_START") else shortcuts)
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


@pytest.fixture(params=["fork", "spawn"] if sys.platform == "linux" else ["spawn"])
def either_way(request, user):
    """Isolation by fork, and by a new worker for each part as on Windows."""
    user.env["AOC_NO_FORK"] = "1" if request.param == "spawn" else None
    return request.param


@pytest.hookimpl(optionalhook=True)
def pytest_xdist_auto_num_workers():
    """One more than there are cores, since many tests wait for a time limit."""
    return usable_cores() + 1
