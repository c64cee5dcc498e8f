import pytest

from support.user import PATIENCE_SECONDS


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
