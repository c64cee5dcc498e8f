import os
import re

import pytest

from support.stand_in import page
from support.user import PARCELS, PARCELS_EXAMPLE


@pytest.mark.process
def test_stars_days_examples_and_times_without_a_request(user, site):
    site.stars.update({(2021, 1): 2, (2021, 3): 1})
    user.day(PARCELS, PARCELS_EXAMPLE)
    user.day(PARCELS, PARCELS_EXAMPLE.replace("42", "41"), day=2)
    user.day("print('noise'); 1 / 0", day=4)
    user.aoc("run 2021 1")
    site.requests.clear()
    assert "--refresh" in user.aoc("status")
    assert not site.requests

    user.aoc("status 2021 --refresh")
    assert site.paths() == ["/2021", "/2021/leaderboard/self"]
    calendar = user.cached("calendar.html")[0]
    os.utime(calendar, (0, calendar.stat().st_mtime - 7300))
    done = user.aoc("status 2021", env={"AOC_SESSION": None})
    assert "3/50 stars" in done and "as of 2h 01m ago" in done and "noise" not in done
    rows = r"1 +\*\* +Sonar Sweep +day01.py +2/2 +[\d.]+ .?s\n.*day02.py +1/2\n +3 +\* .*\n.*day04.py +error"
    assert re.search(rows, done.out)
    assert re.search(r"2021  \* \. \+ \. .* 3/50 stars\n +v x   x ", user.aoc("status").out)


def test_refreshing_everything_is_one_request_a_year(user, site):
    user.set_clock("2018-12-03T12:00Z")
    assert re.search(r"2018  \. \. \.   ", user.aoc("status --refresh").out)
    assert site.paths() == ["/settings", "/2015", "/2016", "/2017", "/2018"]
    user.aoc("status 2019 --refresh", code=2)


def test_a_year_whose_last_day_has_one_answer_is_complete(user, site):
    site.stars.update({(2025, day): 2 for day in range(1, 13)})
    user.aoc("fetch 2025")
    assert "24/24 stars" in user.aoc("status")


@pytest.mark.process
def test_a_failed_refresh_still_shows_what_is_known(user, site):
    user.day()
    user.aoc("submit")
    site.users.clear()
    assert "1/50 stars" in user.aoc("status 2021 --refresh", code=3).out


def test_last_times_of_the_first_release_are_read(user):
    user.day()
    user.aoc("run")
    for file in user.home.rglob("2021-01-day01.py-*.json"):
        file.write_text("[1.0, 2.0, false]")
    assert "5.00 s" in user.aoc("status 2021")


RANKED = """      --------Part 1--------   --------Part 2--------
Day       Time   Rank  Score       Time   Rank  Score
  3       &gt;24h  51234      0          -      -      -
  1   00:01:05     42     59   00:03:20    117      0
"""
UNRANKED = "Day   -Part 1-   -Part 2-\n  3       &gt;24h          -\n  1   00:01:05   00:03:20\n"


@pytest.mark.parametrize(
    ("year", "table", "rows"),
    [
        (2021, RANKED, ["1 00:01:05 42 00:03:20 117", "2 1", "3 >24h 51234"]),
        (2025, UNRANKED, ["1 00:01:05 00:03:20", "2 1", "3 >24h"]),
    ],
)
def test_personal_times_ranks_and_wrong_guesses(user, site, year, table, rows):
    site.stars.update({(year, 1): 2, (year, 3): 1})
    site.overrides[f"/{year}/leaderboard/self"] = page(f"<article><pre>{table}</pre></article>")
    user.aoc(f"submit {year} 2 --answer 999", code=1)
    user.aoc(f"status {year} --refresh")
    site.requests.clear()
    lines = user.aoc(f"status {year}").out.splitlines()[2:5]
    assert [" ".join(re.findall(r"(?<!\S)[>0-9]\S*", line)) for line in lines] == rows and not site.requests
    user.day(PARCELS, PARCELS_EXAMPLE, year=year)
    terminal = user.terminal(f"status {year}", columns=80)
    assert terminal.finish() == 0 and "00:03:20" in terminal.text and "[1]" not in terminal.text
    assert max(map(len, terminal.text.partition("stars")[2].splitlines())) <= 80


def test_a_new_puzzles_title_is_that_of_its_page(user):
    user.set_clock("2027-01-01T00:00Z")
    user.aoc("new 2026 1")
    assert "Parcels" in user.aoc("status 2026")


def test_the_readme_gets_stars_and_links_and_never_loses_one(user, site):
    site.stars.update({(2021, 1): 2, (2021, 3): 1, (2025, 1): 1})
    user.write("pyproject.toml", '[tool.sleigh]\nsolutions = "my (days)"')
    user.day(folder="my (days)")
    user.day(folder="my (days)", day=2)
    user.write("README.md", b"# Mine\r\n<!-- sleigh:stars -->\r\n<!-- /sleigh:stars -->\r\nThe end\r\n")
    user.aoc("status --refresh --readme")
    written = (user.root / "README.md").read_bytes()
    assert written.decode().split("\r\n") == [
        *("# Mine", "<!-- sleigh:stars -->", "", "| Day | 2021 | 2025 |", "| --: | :-: | :-: |"),
        "| 1 | [⭐⭐](my%20%28days%29/y2021/day01.py) | ⭐ |",
        "| 2 | [begun](my%20%28days%29/y2021/day02.py) |  |",
        "| 3 | ⭐ |  |",
        *("| Stars | 3/50 | 1/24 |", "", "<!-- /sleigh:stars -->", "The end", ""),
    ]
    user.aoc("status 2025 --readme", env={"AOC_CACHE_DIR": str(user.home / "empty")})
    assert (user.root / "README.md").read_bytes() == written
