import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest

from support.stand_in import OTHER_TOKEN, TOKEN
from support.user import PATIENCE_SECONDS

FOLDERS = {
    "firefox": {"linux": ".mozilla/firefox", "darwin": "Library/Application Support/Firefox"},
    "librewolf": {"linux": ".librewolf", "darwin": "Library/Application Support/librewolf"},
}
WINDOWS_FOLDERS = {"firefox": "AppData/Mozilla/Firefox", "librewolf": "AppData/librewolf"}
NEVER = 4_000_000_000


@pytest.fixture(autouse=True)
def logged_out(user):
    pytest.importorskip("browser_cookie3")
    user.env["AOC_SESSION"] = None


def make_profile(user, *cookies, browser="firefox", folder=None):
    folder = user.home / (folder or FOLDERS[browser].get(sys.platform, WINDOWS_FOLDERS[browser]))
    user.write(folder / "profiles.ini", "[Profile0]\nPath=main\nIsRelative=1\nDefault=1\n")
    with closing(sqlite3.connect(user.write(folder / "main/cookies.sqlite", b""))) as database, database:
        database.execute("create table moz_cookies (host, value, expiry, name, path, isSecure, isHttpOnly)")
        database.executemany("insert into moz_cookies values (?, ?, ?, 'session', '/', 1, 1)", cookies)


@pytest.mark.process
def test_the_token_comes_from_firefox_only_when_asked(user, site):
    make_profile(user, (".adventofcode.com.example", OTHER_TOKEN, NEVER), (".adventofcode.com", TOKEN, NEVER))
    user.aoc("fetch 2021 1", code=2)
    assert "as user-7, from firefox" in user.aoc("login --browser")
    user.aoc("fetch 2021 1")
    assert {request.user for request in site.requests if request.path.endswith("/input")} == {7}


@pytest.mark.parametrize(
    "cookie",
    [
        ("notadventofcode.com", TOKEN, NEVER),
        (".adventofcode.com", TOKEN, 1),
        (".adventofcode.com", TOKEN, 1_600_000_000_000),
    ],
)
def test_another_sites_cookie_or_an_expired_one_is_never_sent(user, site, cookie):
    make_profile(user, cookie)
    assert "No browser" in user.aoc("login --browser firefox", code=2)
    assert not site.requests


@pytest.mark.process
def test_browsers_that_disagree_must_be_named(user):
    make_profile(user, (".adventofcode.com", OTHER_TOKEN, NEVER))
    make_profile(user, (".adventofcode.com", TOKEN, NEVER), browser="librewolf")
    assert "firefox and librewolf differ" in user.aoc("login --browser", code=2)
    assert "as user-7" in user.aoc("login --browser LibreWolf")


def test_a_word_that_is_no_browser_is_not_echoed(user):
    assert "deadbeef" not in user.aoc("login --browser deadbeef", code=2)


@pytest.mark.parametrize(
    "folder", [".config/mozilla/firefox", ".var/app/org.mozilla.firefox/.mozilla/firefox"]
)
def test_firefoxs_newer_folders_are_read_too(user, folder):
    make_profile(user, (".adventofcode.com", TOKEN, NEVER * 1000), folder=folder)
    assert "as user-7, from firefox" in user.aoc("login --browser")


def test_the_null_device_is_no_keyboard(user):
    """Windows calls it a terminal, and the prompt would then wait for ever."""
    process = user.start("login", stdin=subprocess.DEVNULL)
    assert process.wait(PATIENCE_SECONDS) == 2 and b"token" in process.stderr.read()
