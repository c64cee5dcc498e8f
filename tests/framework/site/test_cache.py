import sys

import pytest

from support.stand_in import OTHER_TOKEN, RENEWED_TOKEN, TOKEN, Reply, text
from support.user import KILLED, PATIENCE_SECONDS


@pytest.fixture(autouse=True)
def a_day(user):
    user.day()


@pytest.mark.process
def test_only_the_first_run_makes_a_request(user, site):
    for _ in range(3):
        assert user.answers() == ["600", "300"]
    assert site.paths() == ["/settings", "/2021/day/1/input"]


def test_eight_runs_at_once_ask_once(user, site):
    site.overrides["/2021/day/1/input"] = text("7\n", delay=0.3)
    runs = [user.start("run 2021 1") for _ in range(8)]
    assert [run.wait(PATIENCE_SECONDS) for run in runs] == [0] * 8
    assert site.paths() == ["/settings", "/2021/day/1/input"]


@pytest.mark.cold_start
def test_a_warm_run_imports_nothing_heavy(user):
    user.answers()
    imports = user.aoc("run 2021 1", env={"PYTHONPROFILEIMPORTTIME": "1"}).err
    imported = {line.split("|")[-1].strip() for line in imports.splitlines()}
    assert "typer" in imported
    assert not imported & {"requests", "rich", "bs4", "filelock", "numpy", "tomlkit"}
    # A run that lasts a while, or does not fork, needs psutil later on.
    user.aoc([sys.executable, "-c", "import sys, sleigh.cli; sys.exit('psutil' in sys.modules)"])


def test_the_cache_belongs_to_the_account(user, site):
    user.answers()
    site.inputs[2021, 1] = b"5\n"
    assert user.answers(env={"AOC_SESSION": RENEWED_TOKEN}) == ["600", "300"]
    assert user.answers(env={"AOC_SESSION": OTHER_TOKEN}) == ["5", "5"]
    assert user.answers(env={"AOC_SESSION": None}) == ["5", "5"]
    assert user.answers() == ["600", "300"]
    assert user.answers(env={"AOC_SESSION": None}) == ["600", "300"]


def test_what_was_kept_under_a_hash_joins_the_account(user, site):
    site.overrides["/settings"] = [Reply(status=500)]
    user.answers()
    user.answers()
    assert len(site.requests) == 2
    user.aoc("fetch 2021 2")
    assert user.answers(env={"AOC_SESSION": RENEWED_TOKEN}) == ["600", "300"]
    assert len(site.paths("/1/input")) == 1


@pytest.mark.parametrize("damage", [b"", b"100\n2", b"100\n200\n301\n"])
def test_a_damaged_input_is_fetched_again(user, damage):
    user.answers()
    user.cached("input.txt")[0].write_bytes(damage)
    assert "damaged" in user.aoc("run 2021 1", code=2, env={"AOC_SESSION": None})
    assert user.answers() == ["600", "300"]
    assert user.cached("input.txt.damaged")[0].read_bytes() == damage


def test_damage_to_every_file_is_survived(user, site):
    site.stars[2021, 1] = 2
    user.aoc("fetch 2021 1")
    for file in [*user.cached("*"), *user.home.rglob("*")]:
        if file.is_file():
            file.write_bytes(b"\xff{garbage")
    assert user.answers() == ["600", "300"]
    assert "2 accepted answers" in user.aoc("fetch 2021 1")


@pytest.mark.parametrize("victim", ["input.txt", "*.seal", "throttle", "token-*", "page.html"])
def test_a_kill_in_mid_write_loses_nothing(user, victim):
    assert user.start("fetch 2021 1", env={"TEST_KILLED_WRITING": victim}).wait(PATIENCE_SECONDS) == KILLED
    assert user.answers() == ["600", "300"]
    user.start("fetch 2021 1 --refresh", env={"TEST_KILLED_WRITING": victim}).wait(PATIENCE_SECONDS)
    assert user.answers(env={"AOC_SESSION": None}) == ["600", "300"]


def test_a_read_only_cache_serves_but_spends_no_request(user, site):
    user.answers()
    user.day(day=2)
    site.requests.clear()
    user.env["TEST_READ_ONLY"] = str(user.root / ".cache")
    assert user.answers() == ["600", "300"]
    assert "AOC_CACHE_DIR" in user.aoc("run 2021 2", code=2)
    assert not site.requests


@pytest.mark.parametrize("cache", [None, "."])
def test_git_sees_no_input_page_or_token(user, cache):
    user.aoc(["git", "init", "-q"])
    user.aoc("login", stdin=TOKEN)
    user.aoc("fetch 2021 1", env={"AOC_CACHE_DIR": cache})
    user.aoc(["git", "add", "-A"])
    assert user.aoc(["git", "ls-files"]).out.split() == ["pyproject.toml", "solutions/y2021/day01.py"]


def test_a_stand_ins_files_are_kept_apart(user):
    user.answers()
    assert {path.relative_to(user.root).parts[1] for path in user.cached("input.txt")} == {"loopback"}


def test_outside_a_workspace_the_users_cache_folder_serves(user):
    user.aoc("fetch 2021 1", cwd=user.packages)
    assert len(list(user.home.rglob("input.txt"))) == 1


def test_a_logged_out_page_is_not_cached(user, site):
    site.overrides["/2021/day/1"] = site.puzzle_page((2021, 1), None)
    assert "expired" in user.aoc("fetch 2021 1", code=3)
    assert not user.cached("page.html")


def test_a_rejected_token_does_not_displace_the_last_account(user):
    user.answers()
    user.aoc("run", code=3, env={"AOC_SESSION": "ab" * 64})
    assert user.answers(env={"AOC_SESSION": None}) == ["600", "300"]
