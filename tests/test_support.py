"""The shortcuts must run a command as a process would, and leave nothing for the next test."""

import gc
import os
import signal
import sys
import tempfile
import time
import warnings

import psutil
import pytest

from support.shortcuts import InProcessUser, WarmUser
from support.user import PARCELS, User


def state():
    handlers = [signal.getsignal(number) for number in (signal.SIGINT, signal.SIGTERM)]
    settings = time.time, time.sleep, tempfile.gettempdir(), warnings.filters[:], gc.isenabled(), handlers
    streams = sys.stdin, sys.stdout, sys.stderr, [os.fstat(number).st_ino for number in range(3)]
    children = set(psutil.Process().children())
    return dict(os.environ), os.getcwd(), sys.argv[:], sys.path[:], settings, streams, children


def test_a_command_in_process_puts_everything_back(tmp_path, site):
    user = InProcessUser(tmp_path, site)
    user.day()
    user.set_clock("2026-01-01T00:00Z")
    before = state()
    for command, code in (("submit", 0), ("run --json", 0), ("run 2021 99", 2), ("nonsense", 2)):
        user.aoc(command, code=code)
        assert state() == before


@pytest.mark.parametrize("kind", [User, WarmUser, InProcessUser])
def test_every_kind_of_user_gets_the_streams_and_makes_the_checks(tmp_path, site, kind):
    user = kind(tmp_path, site)
    user.day("import sys\ndef part1(text):\n print('noise', file=sys.stderr)\n return text")
    done = user.aoc("run --part 1 --input - --json", stdin="77")
    assert (done.json["results"][0]["answer"], done.err) == ("77", "noise\n")
    user.day(f"print({user.env['AOC_SESSION']!r})\n{PARCELS}".replace("\n    ", "\n"))
    with pytest.raises(AssertionError, match="not in"):
        user.aoc("run")
    with pytest.raises(AssertionError, match="2 == 0"):
        user.aoc("nonsense")
