import gzip
import itertools
import sys
import time

import pytest

from support.stand_in import Reply, text
from support.user import PARCELS, PARCELS_EXAMPLE, PATIENCE_SECONDS

HEAD = b"HTTP/1.0 200 OK\r\nContent-Type: text/plain\r\n"
PACKED = HEAD + b"Content-Encoding: gzip\r\n\r\n" + gzip.compress(b"100\n200\n300\n", compresslevel=0)
BAD_REPLIES = {
    "cut gzip": Reply(raw=[PACKED[:-12]]),
    "no length": Reply(raw=[HEAD + b"\r\n100\n"]),
    "400": text("Please log in.\n", 400),
    "404": text("404 Not Found\n", 404),
    "500": Reply("<h1>Oops</h1>", 500),
    "redirect": Reply(status=302, location="/2021/day/2/input"),
    "html": Reply("<html>Hello</html>"),
    "html called text": text("<!DOCTYPE html><html>Hello</html>"),
    "empty": text(""),
    "cut": text("100\n20", promised_bytes=12),
    "silent": text("1\n", delay=60),
    "binary": text(b"\xff\x00\xfe"),
}


@pytest.mark.parametrize("reply", BAD_REPLIES.values(), ids=BAD_REPLIES)
def test_a_bad_reply_is_not_cached_and_the_other_days_run(user, site, reply):
    site.overrides["/2021/day/1/input"] = [reply]
    user.day(PARCELS, PARCELS_EXAMPLE)
    user.day(day=2)
    rows = user.rows("run 2021 --part 1", code=3, env={"TEST_IMPATIENT": "1" if reply.delay else None})
    assert [row["status"] for row in rows] == ["pass", "error", "unchecked"]
    assert [path.parent.name for path in user.cached("input.txt")] == ["02"]
    assert len(site.paths("/input")) == 2
    assert user.answers("run 2021 1 --no-examples") == ["600", "300"]


@pytest.mark.process
def test_a_network_failure_is_called_one(user, closed_port):
    user.day()
    error = user.aoc("run 2021 1", code=3, env={"AOC_URL": f"http://{closed_port}"}).err
    assert "network failed" in error and "refused" in error


def test_a_failed_handshake_is_called_one(user, site):
    user.day()
    env = {"AOC_URL": site.url.replace("http", "https"), "TEST_IMPATIENT": "1"}
    assert "network failed" in user.aoc("run 2021 1", code=3, env=env)


def test_a_dead_token_is_not_tried_for_a_whole_year(user, site):
    for day in range(1, 11):
        user.day(day=day)
    assert "AOC_SESSION" in user.aoc("run 2021 --jobs 1", code=3, env={"AOC_SESSION": "ab" * 64})
    assert len(site.paths("/input")) == 3


@pytest.mark.parametrize(
    "url", ["http://example.org", "http://127.0.0.1.example.org", "http://127.0.0.1@example.org"]
)
def test_a_stand_in_must_be_on_loopback(user, url):
    # With no token and nothing to fetch, no request could follow even if the check were gone.
    assert "loopback" in user.aoc("login", code=2, env={"AOC_URL": url, "AOC_SESSION": None})


def test_a_whole_gzip_reply_is_an_input(user, site):
    site.overrides["/2021/day/1/input"] = Reply(raw=[PACKED])
    assert user.aoc("fetch 2021 1 --print").out == "100\n200\n300\n"


def test_headers_that_drip_are_given_up_on(user, site):
    drips = (time.sleep(0.2) or b"x" for _ in itertools.count())
    site.overrides["/2021/day/1/input"] = Reply(raw=itertools.chain([HEAD, b"X-Slow: "], drips))
    assert "within 60 s" in user.aoc("fetch 2021 1", code=3, env={"TEST_HURRIED": "sleigh.site"})


def ask_as_if_it_were_the_real_site(user, url, env):
    """Proxies and passwords do not apply to a stand-in, so this tells the client that it has none."""
    script = """
from sleigh.site import cache
real = cache.SiteFolders
cache.SiteFolders = lambda **fields: real(**fields | {"is_loopback": False})
from sleigh.__main__ import main
main()"""
    command = [sys.executable, "-c", script, "fetch", "2021", "1", "--print"]
    process = user.start(command, {"AOC_URL": url, **env})
    return process.communicate(timeout=PATIENCE_SECONDS)[1].decode()


def test_no_password_from_netrc_is_sent(user, site):
    user.write(user.home / ".netrc", "default login elf password hunter2").chmod(0o600)
    ask_as_if_it_were_the_real_site(user, site.url, {})
    assert site.requests and not any("Authorization" in request.headers for request in site.requests)


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("https_proxy", "http://elf:hunter2@{}"),
        ("all_proxy", "socks5://elf:hunter2@{}"),
        ("REQUESTS_CA_BUNDLE", "/nowhere.pem"),
    ],
)
def test_a_bad_network_setting_is_named(user, site, closed_port, name, value):
    env = {name: value.format(closed_port)}
    error = ask_as_if_it_were_the_real_site(user, site.url.replace("http", "https"), env)
    assert name in error and "hunter2" not in error


@pytest.mark.parametrize(
    ("now", "newest"),
    [
        ("2022-12-02T00:30+01:00", "2022/day/1"),
        ("2022-12-02T23:00-06:00", "2022/day/3"),
        ("2022-12-05T04:59:59Z", "2022/day/4"),
        ("2022-12-05T05:00:00Z", "2022/day/5"),
        ("2023-05-01T12:00Z", "2022/day/25"),
        ("2031-12-03T12:00Z", "2031/day/3"),
        ("2031-12-20T12:00Z", "2031/day/12"),
    ],
)
def test_the_newest_puzzle_goes_by_the_events_clock(user, site, now, newest):
    user.set_clock(now)
    user.aoc("fetch", env={"TZ": "Asia/Tokyo"})
    assert site.paths("/input") == [f"/{newest}/input"]


def test_nothing_is_asked_about_a_locked_or_nonexistent_day(user, site):
    user.set_clock("2025-12-05T04:59:59Z")
    user.day(year=2025, day=5)
    assert "locked" in user.aoc("fetch 2025 5", code=2)
    assert "locked" in user.aoc("run 2025 5")
    assert "1 to 12" in user.aoc("fetch 2025 13", code=2)
    assert not site.requests
    user.aoc("fetch 2025")
    assert len(site.paths("/input")) == 4


def test_a_years_length_can_be_set(user, site):
    user.write("pyproject.toml", "[tool.sleigh]\ndays = { 2025 = 13 }")
    user.aoc("fetch 2025 13")
    assert site.paths("/input") == ["/2025/day/13/input"]


@pytest.mark.process
def test_a_cold_year_is_a_burst_of_five_then_one_in_three_seconds(user, site):
    user.set_clock("2022-01-01T00:00Z")
    start = user.now()
    for day in range(1, 10):
        user.day(day=day)
    assert not user.aoc("run 2021", env={"AOC_REQUEST_GAP": None}).err
    assert len(site.requests) == len(set(site.paths())) == 10
    assert user.now() - start == 5 * 3


def test_the_throttle_holds_across_processes(user, site):
    user.set_clock("2022-01-01T00:00Z")
    start = user.now()
    fetches = [user.start(f"fetch 2021 {day}", env={"AOC_REQUEST_GAP": "10"}) for day in range(1, 5)]
    assert [fetch.wait(PATIENCE_SECONDS) for fetch in fetches] == [0] * 4
    assert user.now() - start == (len(site.requests) - 5) * 10 == 40


def test_a_clock_set_back_does_not_stall_requests(user):
    user.set_clock("2023-01-01T00:00Z")
    user.aoc("fetch 2021 1")
    user.set_clock("2022-01-01T00:00Z")
    start = user.now()
    user.aoc("fetch 2021 2", env={"AOC_REQUEST_GAP": None})
    assert user.now() - start <= 6


def test_requests_name_the_project_and_the_contact(user, site):
    user.aoc("fetch 2021 1", env={"AOC_CONTACT": "the north pole"})
    [agent] = {request.headers["User-Agent"] for request in site.requests}
    assert agent.startswith("sleigh/") and "the north pole" in agent
