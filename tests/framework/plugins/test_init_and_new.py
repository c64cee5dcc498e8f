import os
import subprocess
import sys
import tomllib

import pytest

from support.stand_in import text
from support.user import PARCELS, PARCELS_EXAMPLE, PIP_INSTALL, in_shell


def own_files(user):
    return {name: data for name, data in user.snapshot().items() if not name.startswith(".cache/")}


def test_scaffolding_twice_changes_nothing(user):
    (user.root / "pyproject.toml").unlink()
    user.aoc("init")
    assert not list(user.root.rglob("day*"))
    user.aoc("new 2021 1")
    assert [row["status"] for row in user.rows()] == ["missing"] * 3
    user.day(PARCELS)
    before = own_files(user)
    user.aoc("init")
    user.aoc("new 2021 1")
    assert before == own_files(user)
    assert "1 passed" in user.aoc([sys.executable, "-m", "pytest"])


@pytest.mark.parametrize(("folder", "plugin"), [("Elf's AoC", "elf-s-aoc"), ("2021", "my-2021")])
def test_a_workspace_installs_as_a_plugin(user, folder, plugin):
    user.aoc(["aoc", "init", user.home / folder])
    solutions = user.home / folder / "solutions"
    user.write(solutions / "helpers.py", "EXTRA = 0")
    user.day(
        "import helpers\ndef part1(text):\n return 42 + helpers.EXTRA", PARCELS_EXAMPLE, folder=solutions
    )
    user.aoc([*PIP_INSTALL, "--target", user.packages, user.home / folder])
    [row] = user.rows("run 2021 1 --part 1 --examples-only")
    assert (row["plugin"], row["status"]) == (plugin, "pass")


@pytest.mark.parametrize("project", [b"# Mine\n[project]\nname = 'sleigh-bells'", b"[tool.x]\r\ny = 1\r\n"])
def test_an_existing_project_gains_only_what_it_lacks(user, project):
    user.write("pyproject.toml", project)
    user.write(".gitignore", "mine\n")
    user.aoc("init")
    assert (user.root / "pyproject.toml").read_bytes().startswith(project)
    assert "sleigh" in tomllib.loads(user.read("pyproject.toml"))["tool"]
    assert user.read(".gitignore") == "mine\n"


@pytest.mark.parametrize("project", ["[broken", "tool = { x = 1 }"])
def test_a_project_that_cannot_be_added_to_is_left_alone(user, project):
    user.write("pyproject.toml", project)
    user.aoc("init", code=2)
    assert user.read("pyproject.toml") == project


def test_new_keeps_a_day_of_any_spelling(user):
    user.write("solutions/2021/day1.py", PARCELS)
    user.aoc("new 2021 1")
    user.aoc("new 2021 2")
    names = sorted(path.name for path in user.root.glob("solutions/2021/*"))
    assert names == ["day02.py", "day02.toml", "day1.py", "day1.toml"]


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


@pytest.mark.parametrize(
    ("command", "file"), [("init", "pyproject.toml"), ("new 2021 1", "solutions/y2021/day01.py")]
)
def test_a_write_that_is_cut_off_leaves_no_file_to_be_kept(user, command, file):
    (user.root / file).unlink(missing_ok=True)
    user.aoc(in_shell(f"ulimit -f 0; aoc {command}"), code=2)
    user.aoc(command)
    assert ("[project]" if command == "init" else "def part1") in user.read(file)


@pytest.mark.skipif(os.name == "nt" or os.geteuid() != 0, reason="only root can give files away")
def test_root_leaves_the_user_the_owner_of_their_files(user):
    os.chown(user.write("solutions/y2021/day01.toml", ""), 1234, 99)
    for folder in (user.root, user.root / "solutions", user.root / "solutions/y2021"):
        os.chown(folder, 1234, 99)
    user.aoc("new 2021 1")
    assert "part1" in user.read("solutions/y2021/day01.toml")
    files = [*user.root.glob("solutions/**/day*"), *user.cached("*")]
    assert {(path.stat().st_uid, path.stat().st_gid) for path in files} == {(1234, 99)}


def test_waiting_for_over_a_day_writes_nothing_and_offers_a_past_puzzle(user, site):
    user.set_clock("2026-03-01T00:00Z")
    assert "`aoc new 2025 1`" in user.aoc("new --wait")
    assert not (user.root / "solutions").exists() and not site.requests
