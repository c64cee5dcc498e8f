"""What is sent is the user's own, current, seen and plausible answer to a named puzzle."""

import json
import os
import sys

import pytest

from support.stand_in import ANSWER_PATH, OTHER_TOKEN, RENEWED_TOKEN, TOKEN, Reply
from support.user import PARCELS, PARCELS_EXAMPLE, PATIENCE_SECONDS, SETTINGS, eventually, send_signal

FRIEND = "[tool.sleigh.programs.friend]\nfiles = 'friend/{year}-{day}.py'\nrun = '{python} {file}'"
GUESS = "print('Part 1:', len(input()) * 111)"


@pytest.fixture(autouse=True)
def a_day(user):
    os.utime(user.day(PARCELS, PARCELS_EXAMPLE), (1.7e9, 1.7e9))
    user.set_clock("2026-01-01T00:00Z")


@pytest.mark.process
def test_the_main_day_is_sent_whatever_was_saved_last(user, site):
    user.write("pyproject.toml", SETTINGS + FRIEND)
    user.write("solutions/y2021/day01_scratch.py", "part1 = part2 = lambda text: 4141")
    assert "2021 day 1 part 1: 600 is right" in user.aoc("submit")
    user.write("solutions/friend/2021-1.py", GUESS)
    user.aoc("submit")
    assert site.posts() == [("1", "600"), ("2", "300")]


def test_a_lone_variant_or_program_must_be_named(user, site):
    user.write("pyproject.toml", FRIEND)
    user.write("solutions/friend/2021-2.py", GUESS)
    assert "aoc submit 2021 2" in user.aoc("submit", code=2)
    user.write("solutions/y2021/day03_scratch.py", PARCELS)
    assert "not your main day" in user.aoc("submit 2021 3", code=2)
    assert not site.posts()
    user.aoc("submit solutions/y2021/day03_scratch.py")


def test_a_typed_answer_is_not_sent_where_two_puzzles_are_in_play(user, site):
    user.aoc("new 2020 2")
    assert "2020 day 2 part 1: 77 is too low" in user.aoc("submit --answer 77", code=1)
    user.day(PARCELS)
    assert "aoc submit 2020 2" in user.aoc("submit --answer 78", code=2)
    assert site.paths("/answer") == ["/2020/day/2/answer"]


def test_a_program_with_no_year_in_its_name_is_of_one_year(user, site):
    user.write("pyproject.toml", settings := FRIEND.replace("{year}-", "day"))
    (user.root / "solutions/y2021/day01.py").unlink()
    user.write("solutions/friend/day1.py", GUESS)
    for words in ("submit", "submit 1", "run --all"):
        user.aoc(words, code=2)
    assert not site.posts() and user.answers("run 2020 1 --part 1") == ["333"]
    user.write("pyproject.toml", f"[tool.sleigh]\nyear = 2019\n{settings}")
    assert [row["year"] for row in user.rows("run --all --part 1")] == [2019]


@pytest.mark.parametrize(
    ("value", "doubt"),
    [
        ("0", "hardly ever"),
        ("'None'", "hardly ever"),
        ("42", "example's own"),
        ("'7' * 2**20", "1,048,576"),
        ("'(3, 4)'", "a space"),
        ("'1,600'", "without commas"),
        ("'600.0'", "'.' in it"),
        ("'np.int64(600)'", "'.' in it"),
    ],
)
def test_an_implausible_answer_needs_force(user, site, value, doubt):
    user.day(f"def part1(text):\n return {value} if '200' in text else 42")
    done = user.aoc("submit", code=1)
    assert doubt in done and "--force" in done and len(done.text) < 1000
    assert not site.posts()
    site.overrides[ANSWER_PATH] = Reply(status=500)
    user.aoc("submit --force", code=3)
    assert len(site.posts()) == 1


def test_an_implausible_typed_answer_needs_force_even_with_no_day(user, site):
    for answer in ("0", "42"):
        assert "--force" in user.aoc(f"submit 2020 9 --answer {answer}", code=1)
    assert not site.posts()


def test_a_typed_float_is_its_whole_number(user, site):
    assert "--force" in user.aoc("submit --answer 600.5", code=1)
    user.aoc("submit --answer 600.0")
    assert site.posts() == [("1", "600")]


@pytest.mark.parametrize(("answer", "news"), [("700", "700 is too high. Wait 1m"), ("600", "600 is right")])
def test_a_verdict_is_shown_even_if_the_disk_has_filled(user, site, answer, news):
    full = user.home / "full"
    site.overrides[ANSWER_PATH] = lambda request: full.touch()
    done = user.aoc(f"submit --answer {answer}", code=answer != "600", env={"TEST_FULL": str(full)})
    assert news in done.out and "could not be stored" in done.err


@pytest.mark.parametrize("words", ["submit", "submit --answer 600"])
def test_a_plugins_objection_holds_the_answer_back(user, site, words):
    code = """
        import sleigh

        @sleigh.hookimpl
        def sleigh_result(result):
            return sleigh.Objection("too round") if result.outcome.answer == "600" else None
    """
    user.install("critic", code)
    assert "too round" in user.aoc(words, code=1).err
    assert [row["status"] for row in user.rows("run --part 1", code=1)] == ["pass", "fail"]
    assert "too round" in user.aoc("compare --part 1", code=1)
    assert not site.posts()


def test_a_plugin_may_veto(user, site):
    code = """
        import sleigh

        @sleigh.hookimpl
        def sleigh_veto(submission):
            return f"no {submission.answer} for {submission.puzzle} from {submission.day.path.name}"
    """
    user.install("warden", code)
    assert "no 600 for 2021 day 1 from day01.py" in user.aoc("submit", code=1)
    assert not site.posts()


@pytest.mark.parametrize("edited", ["4\n15\n23\n", "100\n200\n"])
def test_no_guess_is_based_on_aocds_copy_of_the_input(user, site, edited):
    user.write(user.home / ".config/aocd/token2id.json", json.dumps({TOKEN: "github.elf.7"}))
    user.write(user.home / ".config/aocd/github.elf.7/2021_01_input.txt", edited)
    row = user.rows("run --part 1")[-1]
    assert row["answer"] == "600" or row["remarks"] == ["on aocd's copy of the input"]
    user.aoc("submit")
    assert site.posts() == [("1", "600")]


def test_no_guess_is_based_on_a_plugins_input_that_the_site_does_not_have(user, site):
    user.install("stale", "import sleigh\n@sleigh.hookimpl\ndef sleigh_input():\n return '5\\n6'")
    assert "not the one that the site has" in user.aoc("submit", code=1)
    assert not site.posts()


def test_the_page_and_not_the_calendar_tells_a_gift(user, site):
    site.lengths[2025] = 13
    site.stars[2025, 12] = 1
    user.day(PARCELS, year=2025, day=12)
    user.aoc("submit 2025 12")
    assert site.posts() == [("2", "300")]
    assert user.rows("run 2025 12")[-1]["expected"] == "300"


@pytest.mark.parametrize("signal_name", ["SIGHUP", "SIGKILL", "SIGINT"])
def test_a_guess_whose_verdict_was_lost_is_remembered(user, site, signal_name):
    site.overrides[ANSWER_PATH] = [Reply(delay=60)]
    process = user.start("submit")
    eventually(site.posts)
    send_signal(process, signal_name)
    process.wait(PATIENCE_SECONDS)
    assert "600 was sent before" in user.aoc("submit", code=1)
    assert len(site.posts()) == 1
    user.aoc("submit --force")


def test_sending_again_after_no_verdict_is_said(user, site):
    site.overrides[ANSWER_PATH] = [Reply(status=502)]
    user.aoc("submit", code=3)
    assert "sent again" in user.aoc("submit")


@pytest.mark.parametrize("unknown", ["first", "second"])
def test_refusals_bind_a_token_whose_account_the_site_does_not_tell(user, site, unknown):
    down = Reply(status=502)
    site.overrides["/settings"] = [down] if unknown == "first" else [None, *[down] * 9]
    user.aoc("submit --answer 700", code=1)
    user.env["AOC_SESSION"] = RENEWED_TOKEN
    assert "locked out" in user.aoc("submit", code=1)
    user.move_clock(60)
    assert "refused" in user.aoc("submit --answer 700", code=1)
    assert len(site.posts()) == 1


def test_refusals_do_not_bind_a_token_with_another_input(user, site):
    site.answers[2021, 1] = ("5", "1")
    user.aoc("submit", code=1)
    site.overrides["/settings"] = Reply(status=502)
    site.inputs[2021, 1], site.answers[2021, 1] = b"900", ("900", "1")
    for command in ("run", "submit"):
        user.aoc(command, env={"AOC_SESSION": OTHER_TOKEN})
    assert site.posts()[1:] == [("1", "900")]


@pytest.mark.parametrize("seconds", [30, 10**7])
def test_a_clock_that_steps_back_neither_ends_a_lock_out_nor_makes_it_endless(user, site, seconds):
    user.aoc("submit --answer 700", code=1)
    user.move_clock(-seconds)
    assert "locked out for 1m 00s" in user.aoc("submit", code=1)
    user.move_clock(60)
    user.aoc("submit")


@pytest.mark.parametrize("words", ["--part 1", "--part 1 --answer 4141", "", "--answer 4141"])
def test_an_answer_that_differs_from_the_accepted_one_is_an_error(user, site, words):
    site.stars[2021, 1] = 2
    user.day(PARCELS.replace("sum(weights)", "4141"))
    assert "4141, differs" in user.aoc(f"submit {words}", code=1)
    user.aoc("submit --answer 600")
    assert not site.posts()


def test_an_answer_that_changes_during_the_wait_is_not_sent(user, site):
    user.aoc("submit --answer 700", code=1)
    code = """
        import sleigh

        @sleigh.hookimpl
        def sleigh_veto(submission):
            day = submission.day.path
            day.write_text(day.read_text().replace("sum(weights)", "sum(weights) + (len(str(weights)) > 12)"))
    """
    user.install("editor", code)
    assert "changed to 601" in user.aoc("submit --wait", code=1)
    assert len(site.posts()) == 1


def test_a_plugin_is_handed_no_means_to_post(user):
    members = "(getattr(site, name) for name in dir(site) if name[0] != '_')"
    code = f"import sleigh; site = sleigh.open().site; print([m for m in {members} if hasattr(m, 'request')])"
    assert user.aoc([sys.executable, "-c", code]).out == "[]\n"


def test_an_accepted_answer_reaches_the_cache(user):
    user.day()
    user.aoc("submit")
    user.aoc("submit")
    assert [file.read_text() for file in user.cached("answer?.txt")] == ["600", "300"]


def test_a_days_own_file_counts_even_if_its_adapter_never_opens_it(user, site):
    plugin = """
        import sleigh

        @sleigh.hookimpl
        def sleigh_days(app):
            code = sleigh.Code("blind", search_path=(app.workspace.root,), options={})
            file = app.workspace.root / "day.sql"
            yield sleigh.Day(sleigh.Puzzle(2021, 1), "sql", file, code, in_workspace=True)
    """
    user.install("sql", plugin)
    user.write("blind.py", "import sys\npart1 = len\nadapt = lambda: sys.modules[__name__]")
    user.write("day.sql", "old")
    script = "import sleigh; app = sleigh.open(); report = app.run(app.choose(1, plugin='sql').day())\n"
    script += "open('day.sql', 'w').write('new')\n"
    script += "try: app.submit(report)\nexcept sleigh.HeldBack as held: print(held)"
    assert "day.sql has changed" in user.aoc([sys.executable, "-c", script]) and not site.posts()
