"""What the benchmarks share: a throwaway user of a loopback stand-in, and side-by-side timing."""

import os
import platform
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1] / "tests"))

from support.stand_in import StandIn
from support.user import User

NO_NETWORK = {"https_proxy": "http://127.0.0.1:9"}


@contextmanager
def new_user() -> Iterator[tuple[User, StandIn]]:
    with tempfile.TemporaryDirectory() as folder, closing(StandIn()) as site:
        user = User(Path(folder), site)
        del user.env["PYTHONPATH"]
        try:
            yield user, site
        finally:
            user.leave()


def time_command(user: User, command: str | list[str], env: dict[str, str] | None = None) -> float:
    """Seconds from start to exit. A command that fails has no time."""
    started = time.perf_counter()
    process = user.start(command, env, stdin=subprocess.DEVNULL, stderr=subprocess.STDOUT)
    output = process.stdout.read()
    if process.wait():
        sys.exit(f"{command} failed:\n{output.decode()}")
    return time.perf_counter() - started


def peak_megabytes(user: User, command: str) -> float:
    """The largest resident size among a command and the processes that it waited for."""
    # A fresh, small parent: on Linux a child's peak starts at its parent's.
    script = "import os, sys; print(os.wait4(os.spawnvp(os.P_NOWAIT, 'aoc', sys.argv[1:]), 0)[2].ru_maxrss)"
    peak = int(user.aoc([sys.executable, "-c", script, "aoc", *command.split()]).out.split()[-1])
    return peak / (2**20 if sys.platform == "darwin" else 2**10)


def side_by_side(rounds: int, **contenders: Callable[[], float]) -> dict[str, float]:
    """Medians over interleaved rounds, after one to warm up, so that drift hits every contender alike."""
    times = [{name: measure() for name, measure in contenders.items()} for _ in range(rounds + 1)]
    return {name: statistics.median(each[name] for each in times[1:]) for name in contenders}


def say_machine() -> None:
    print("Python", platform.python_version(), platform.system(), platform.machine(), os.cpu_count(), "cores")
