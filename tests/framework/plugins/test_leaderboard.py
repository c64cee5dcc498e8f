import json
import re

import pytest

from support.stand_in import OTHER_TOKEN, Reply, text
from support.user import PATIENCE_SECONDS

PATH = "/2025/leaderboard/private/view/7.json"
UNLOCK = 1764565200
KEY = "c0ffee42"


def member(name, score, *times, kind=int):
    stars = {str(part): {"get_star_ts": kind(UNLOCK + time)} for part, time in enumerate(times, 1)}
    return {"name": name, "local_score": score, "completion_day_level": {"1": stars} if stars else {}}


def board(kind=int, **more):
    members = {
        "3": member(None, 0),
        "2": member("雪だるま", 3, 90_000, kind=kind),
        "1": member("[red]\x1b[2J\nelf\u202e", 12, 65, 200, kind=kind),
    }
    return Reply(json.dumps({"members": members, **more}), content_type="application/json")


@pytest.fixture(autouse=True)
def december(user, site):
    user.set_clock("2025-12-03T12:00Z")
    site.overrides[PATH] = board(num_days=12)


@pytest.mark.parametrize("reply", [board(num_days=12), board(str)], ids=["new", "old"])
def test_the_grid_is_ranked_and_names_stay_text(user, site, reply):
    site.overrides[PATH] = reply
    assert user.aoc("leaderboard --all").out.splitlines()[3:6] == [
        "1) 12  * . .                    [red]\\x1b[2J\\nelf\\u202e",
        "2)  3  + . .                    雪だるま",
        "3)  0  . . .                    (anonymous user #3)",
    ]


def test_members_with_no_stars_are_counted_but_left_out(user):
    done = user.aoc("leaderboard")
    assert "雪" in done and "anonymous" not in done and "--all adds 1 member with no stars." in done


@pytest.mark.process
def test_a_day_has_times_and_the_gap(user):
    out = user.aoc("leaderboard 7 --day 1").out
    assert re.search(r"1\) +00:01:05 +00:03:20 +00:02:15 .*\n2\) +1d 01:00:00 +- +- +雪", out)
    assert "Nobody" in user.aoc("leaderboard 7 --day 2")


def test_the_board_is_asked_for_once_in_fifteen_minutes(user, site):
    assert [run.wait(PATIENCE_SECONDS) for run in [user.start("leaderboard 7") for _ in range(4)]] == [0] * 4
    user.move_clock(899)
    assert "14m 59s ago" in user.aoc("leaderboard 7", cwd=user.home)
    assert len(site.paths(".json")) == 1
    user.move_clock(1)
    site.overrides[PATH] = Reply(status=500)
    assert "雪" in user.aoc("leaderboard 7", code=3).out
    assert "雪" in user.aoc("leaderboard 7") and len(site.paths(".json")) == 2
    assert "雪" not in user.aoc("leaderboard 7", code=3, env={"AOC_SESSION": OTHER_TOKEN})


FAILURES = [
    Reply(status=302, location="/"),
    text(f"No {KEY}", 400),
    Reply(KEY),
    text("[]"),
    text("{", promised_bytes=9),
]


@pytest.mark.parametrize("failure", FAILURES)
def test_a_view_key_is_secret(user, site, failure):
    del user.env["AOC_SESSION"]
    site.overrides[PATH] = [failure, board(echo=KEY)]
    said = user.aoc("leaderboard 7", code=3, env={"AOC_VIEW_KEY": KEY}).text
    said += user.aoc(f"leaderboard {site.url}{PATH}?view_key={KEY}").text
    said += user.aoc(f"leaderboard 7 7?view_key={KEY}", code=2).text
    said += user.aoc(f"leaderboard x?view_key={KEY}", code=2).text
    assert [request.query for request in site.requests] == [{"view_key": KEY}] * 2
    files = [path for path in user.root.parent.rglob("*") if path.is_file()]
    assert KEY not in said + "".join(str(path) + path.read_text() for path in files)


@pytest.mark.parametrize("words", ["", "--day 1"])
def test_a_long_event_fits_eighty_columns(user, site, words):
    members = {"1": member("A Name Of Twenty-Three", 1234, 90_000, 190_000), "2": member("雪" * 50, 5, 9)}
    site.overrides[PATH] = Reply(json.dumps({"members": members, "num_days": 25}))
    lines = user.aoc(f"leaderboard 7 {words}").out.splitlines()
    assert max(len(line) + line.count("雪") for line in lines) <= 80
    assert any(line.endswith("A Name Of Twenty-Three") for line in lines)


def test_the_last_id_that_worked_is_remembered(user, site):
    site.overrides[PATH.replace("7.json", "55.json")] = board()
    user.aoc("leaderboard 55")
    user.aoc("leaderboard 66", code=3)
    assert "leaderboard 55" in user.aoc("leaderboard")
    user.write("pyproject.toml", "[tool.sleigh]\nleaderboard = 7")
    assert "leaderboard 7" in user.aoc("leaderboard")
