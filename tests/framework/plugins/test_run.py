"""What looks checked was checked, on the input that was named."""

import pytest

from support.user import PARCELS, PARCELS_EXAMPLE


@pytest.mark.process
def test_a_summary_counts_days_and_names_those_that_ran_nothing(user):
    user.day(PARCELS, PARCELS_EXAMPLE)
    user.day(PARCELS, day=2)
    user.day("", PARCELS_EXAMPLE, day=3)
    done = user.aoc("run 2021", env={"AOC_SESSION": None})
    assert "3 days of yours: 1 checked on examples only, 2 ran nothing" in done.out
    assert "Nothing ran of 2021 days 2, 3." in done.out
    assert "Nothing ran of 2021 days 2, 3." in user.aoc("run 2021 --json", env={"AOC_SESSION": None}).err


def test_a_day_passes_only_if_all_its_answers_are_known_to_be_right(user, site):
    site.stars.update({(2021, 1): 2, (2021, 2): 1, (2021, 3): 2, (2021, 4): 2})
    days = {1: PARCELS, 2: PARCELS, 3: PARCELS.replace("max", "min"), 4: "def part1(_): return 600"}
    for day, code in days.items():
        user.day(code, day=day)
    user.aoc("fetch 2021 1-4")
    assert "4 days of yours: 1 pass, 2 unchecked, 1 fail" in user.aoc("run 2021", code=1)


@pytest.mark.parametrize("command", ["run 2021 1", "run 2021", "compare 2021 1"])
def test_every_input_runs_and_is_named(user, command):
    user.day(PARCELS)
    user.write("first.txt", "1111\n2222")
    user.write("second.txt", "3333\n4444")
    words = f"{command} --part 1 --input first.txt --input second.txt"
    out = user.aoc(words, code="compare" in command).out
    assert out.index("first.txt") < out.index(" 3333") < out.index("second.txt") < out.index(" 7777")
    rows = [row for row in user.rows(words, code="compare" in command) if row["plugin"] == "workspace"]
    assert [(row["name"], row["answer"]) for row in rows] == [("first.txt", "3333"), ("second.txt", "7777")]


@pytest.mark.parametrize("token", ["known", "new"])
def test_a_cached_input_runs_with_a_read_only_home(user, token):
    user.day(PARCELS, PARCELS_EXAMPLE)
    user.aoc("fetch 2021 1")
    home = user.home if token == "known" else user.packages
    assert user.answers(env={"HOME": str(home), "TEST_READ_ONLY": str(home)}) == ["42", "600", "23", "300"]


@pytest.mark.process
def test_strict_wants_accepted_answers_and_fetch_all_gets_them(user, site):
    user.day()
    user.day(year=2020, day=2)
    site.stars[2021, 1] = 2
    assert "2020 day 2 and 2021 day 1" in user.aoc("run --all --strict", code=1)
    user.aoc("fetch --all")
    assert "2021" not in user.aoc("run --all --strict", code=1).err
    user.aoc("run 2021 --strict")
    user.aoc("run 2021 --strict --examples-only", code=1)
    user.day("def part1(text):\n return 600")
    user.aoc("run 2021 --strict", code=1)


def test_days_run_at_the_same_time(user):
    for mine, theirs in ((1, 2), (2, 1)):
        code = f"""
            import os, time
            def part1(text):
                os.mkdir("{mine}")
                while not os.path.exists("{theirs}"):
                    time.sleep(0.01)
                return 1
        """
        user.day(code, day=mine)
    assert user.answers("run 2021 --jobs 2 --part 1 --timeout 30") == ["1", "1"]


def test_accepted_answers_catch_a_regression(user, site):
    site.stars[2021, 1] = 2
    user.day()
    user.aoc("fetch 2021 1")
    assert [row["status"] for row in user.rows()] == ["pass", "pass"]
    user.day(PARCELS.replace("max(weights)", "-1"))
    assert "-1  expected 300" in user.aoc("run 2021 1", code=1)


def test_an_unchecked_answer_says_how_to_check_it(user, site):
    site.stars[2021, 1] = 2
    user.day(PARCELS.replace("sum(weights)", "-1"))
    assert "`aoc fetch 2021 1`" in user.aoc("run")
    assert "aoc fetch" not in user.aoc("run")
    user.day(day=2)
    assert "`aoc fetch 2021 2`" in user.aoc("run 2021")
    user.aoc("fetch 2021 1")
    assert "aoc fetch" not in user.aoc("run 2021 1", code=1)
