import subprocess

import pytest

from support.stand_in import text
from support.user import PARCELS


def test_new_keeps_a_day_of_any_spelling(user):
    user.write("solutions/2021/day1.py", PARCELS)
    user.aoc("new 2021 1")
    user.aoc("new 2021 2")
    names = sorted(path.name for path in user.root.glob("solutions/2021/*"))
    assert names == ["day02.py", "day02.toml", "day1.py", "day1.toml"]


@pytest.mark.process
def test_the_users_template_is_used(user):
    user.write("solutions/template.py", "# $year/$day costs $$5\r\nprint(f'{day}')\r\n".encode("utf-16"))
    user.aoc("new 2021 7")
    assert user.read("solutions/y2021/day07.py") == "# 2021/7 costs $$5\nprint(f'{day}')\n"


def test_the_day_is_made_offline_and_without_a_token(user, closed_port):
    assert "network failed" in user.aoc("new 2021 1", code=3, env={"AOC_URL": f"http://{closed_port}"})
    assert "aoc login" in user.aoc("new 2021 2", env={"AOC_SESSION": None})
    assert {path.name for path in user.root.glob("solutions/*/*")} == {"day01.py", "day02.py", "day02.toml"}


def test_new_needs_a_workspace_and_a_real_day(user):
    assert "aoc init" in user.aoc("new 2021 1", code=2, cwd=user.home)
    user.aoc("new 2025 13", code=2)
    user.aoc("new 2021", code=2)
    assert not (user.root / "solutions").exists()


@pytest.mark.process
def test_waiting_sends_nothing_before_the_unlock(user, site):
    user.set_clock("2024-12-08T05:00:00Z")
    unlock = user.now()
    user.set_clock(unlock - 100)
    asked_at, usual_reply = [], site.usual_reply
    site.usual_reply = lambda request: asked_at.append(user.now()) or usual_reply(request)
    assert "locked" in user.aoc("new 2024 8")
    assert "2024 day 8 unlocks in 1m 4" in user.aoc("new --wait")
    assert len(asked_at) == 3 and all(unlock <= at < unlock + 1 for at in asked_at)


@pytest.mark.parametrize(("refusals", "code", "tries"), [(2, 0, 3), (99, 3, 5)])
def test_a_404_just_after_the_unlock_is_tried_again_spaced(user, site, refusals, code, tries):
    user.set_clock("2024-12-08T04:59:59Z")
    start = user.now()
    site.overrides["/2024/day/8"] = [text("Not yet.\n", 404)] * refusals
    user.aoc("new --wait", code=code)
    assert len(site.paths("/day/8")) == tries
    assert user.now() - start >= 3 * (tries - 1)


def test_a_404_for_an_old_puzzle_is_final(user, site):
    site.overrides["/2021/day/1"] = text("404 Not Found\n", 404)
    user.aoc("new 2021 1", code=3)
    assert len(site.paths("/day/1")) == 1


@pytest.mark.parametrize(("late", "day"), [(5, 8), (1800, 8), (7200, 9)])
def test_waiting_a_little_late_takes_the_open_puzzle_and_much_later_tells_of_it(user, late, day):
    user.set_clock("2024-12-08T05:00:00Z")
    user.move_clock(late)
    process = user.start("new --wait", stderr=subprocess.STDOUT)
    said = process.stdout.readline() + process.stdout.readline()
    assert f"day{day:02}.py".encode() in said and (b"day 8 is open" in said) == (day == 9)


def test_waiting_for_over_a_day_writes_nothing_and_offers_a_past_puzzle(user, site):
    user.set_clock("2026-03-01T00:00Z")
    assert "`aoc new 2025 1`" in user.aoc("new --wait")
    assert not (user.root / "solutions").exists() and not site.requests
