"""The solutions set the clock that the worker reads, so that no test depends on speed."""

from xml.etree import ElementTree

import pytest

from support.user import PARCELS, PARCELS_EXAMPLE

QUICK = "bench 2021 1 --budget 0.05"


def taking(seconds, answer=600):
    return f"""
        import os, time
        from sleigh.worker import debugging

        def part1(text):
            with open("runs", "a") as runs:
                run = runs.tell()
                runs.write("x")
            debugging.perf_counter = lambda: {seconds}
            return {answer}

        debugging.perf_counter = lambda: 0.0
    """


@pytest.mark.process
def test_each_repeat_starts_fresh_and_quietly(user):
    user.day("""
        seen = []
        parse = str.split

        def part1(words):
            print("noise")
            seen.append(words.pop())
            return seen[-1]

        def part2(words):
            return len(bytearray(b"x") * 80 * 2**20) + len(seen)
    """)
    done = user.aoc("bench 2021 1 --json")
    first, second = done.json["results"]
    assert (first["answer"], second["answer"]) == ("300", str(80 * 2**20))
    assert first["runs"] > 1 and first["parse_seconds"] > 0 and first["spread_seconds"] >= 0
    assert 80 < second["peak_bytes"] / 2**20 < 200
    assert "noise" not in done


def test_a_wrong_answer_gets_no_time(user, site):
    site.stars[2021, 1] = 2
    user.aoc("fetch 2021 1")
    user.day(PARCELS.replace("max(", "min("))
    assert [row["seconds"] is None for row in user.rows(QUICK, code=1)] == [False, True]
    [line] = [line for line in user.aoc(QUICK, code=1).out.splitlines() if "expected 300" in line]
    assert "s " not in line


def test_an_answer_whose_example_fails_or_that_varies_gets_no_time(user):
    user.day(PARCELS.replace("max(", "min("), PARCELS_EXAMPLE)
    assert {row["seconds"] for row in user.rows(QUICK, code=1) if row["part"] == 2} == {None}
    user.day(taking(0.001, answer="run"), day=2)
    assert "on another run" in user.aoc("bench 2021 2 --budget 0.05", code=1)


def test_a_wide_spread_and_a_single_run_are_warned_of(user):
    user.day(taking("0.001 * (1 + run % 3)"))
    assert "spread of part 1 is wide" in user.aoc("bench").err
    user.day(taking(0.002))
    assert not user.aoc("bench").err
    user.day(taking(30))
    assert "only once" in user.aoc("bench").err


def test_a_change_is_told_from_noise(user):
    user.day(taking(0.004))
    user.aoc("bench --budget 0.3 --save before")
    for code, verdict in (
        (taking(0.0041), "within the noise"),
        (taking(0.001), "4.00 times faster"),
        (taking(0.008), "2.00 times slower"),
        (taking(0.001, answer=1), "another answer"),
    ):
        user.day(code)
        assert verdict in user.aoc("bench --budget 0.3 --against before")
    assert "another input" in user.aoc(QUICK + " --against before --input -", stdin="1")


@pytest.mark.process
def test_saving_one_day_keeps_the_others(user):
    for day in (1, 2):
        user.day(day=day)
        user.aoc(f"bench 2021 {day} --budget 0.1 --save base")
    assert all(row["before_seconds"] for row in user.rows("bench 2021 --budget 0.1 --against base"))
    assert "saved: base" in user.aoc("bench --against other", code=2)
    user.aoc("bench --save ../escape", code=2)


def test_timings_in_the_first_format_are_read(user):
    user.day(taking(0.001))
    user.aoc(QUICK + " --save old")
    day = '{"year": 2021, "day": 1, "seconds": {"part1": [3, 2, 1]}, "fingerprints": {"input": "ab"}}'
    next(user.home.rglob("old.json")).write_text(f'{{"format": 1, "days": [{day}]}}')
    assert user.rows(QUICK + " --against old")[0]["before_seconds"] == 2


def test_the_profile_shows_the_users_functions_alone(user):
    user.write("solutions/tools.py", "import json\ndef churn():\n return [json.dumps(n) for n in range(999)]")
    user.day("import tools\ndef part1(text):\n return len(tools.churn())")
    done = user.aoc(QUICK + " --profile")
    assert "churn" in done and "solutions/tools.py:2" in done
    assert "dumps" not in done and "_timed" not in done


@pytest.mark.parametrize(
    ("newline", "encoding"), [("\n", "utf-8"), ("\r\n", "utf-8-sig"), ("\r\n", "utf-16")]
)
def test_the_readme_changes_only_between_the_marks(user, newline, encoding):
    before = "# Mine é \n```\n<!-- sleigh:bench -->\n```\n<!-- sleigh:bench -->".replace("\n", newline)
    after = "<!-- /sleigh:bench -->\nthe end".replace("\n", newline)
    readme = user.write("README.md", f"{before}{newline}stale{newline}{after}".encode(encoding))
    user.day()
    user.aoc(QUICK + " --readme")
    assert readme.read_bytes().startswith(before.encode(encoding))
    text = readme.read_bytes().decode(encoding)
    assert text.endswith(after) and "| 2021 | 1 |" in text and "stale" not in text
    assert text.count("\n") == text.count(newline)
    assert ElementTree.parse(user.root / "timings.svg").getroot().tag.endswith("svg")


@pytest.mark.process
def test_a_readme_without_marks_gains_one_section(user):
    user.write("README.md", "Mine")
    user.day()
    for _ in range(2):
        user.aoc(QUICK + " --readme")
    assert user.read("README.md").startswith("Mine\n\n<!--") and user.read("README.md").count("| Year") == 1


@pytest.mark.parametrize(
    ("name", "content"), [("README.md", "<!-- sleigh:bench -->\nmine"), ("timings.svg", "x")]
)
def test_what_is_not_ours_is_not_replaced(user, name, content):
    user.write(name, content)
    user.day()
    assert name in user.aoc(QUICK + " --readme", code=2)
    assert user.read(name) == content


def test_an_answer_that_the_site_refused_gets_no_time(user):
    user.day(PARCELS.replace("sum(weights)", "700"))
    user.aoc("submit --answer 650", code=1)
    first, second = user.rows(QUICK, code=1)
    assert first["seconds"] is None and "too high" in first["remarks"][0] and second["seconds"]


def test_the_readme_gets_every_day_unless_some_are_named(user):
    user.day()
    user.day(day=2)
    user.aoc("bench --readme --budget 0.05")
    assert user.read("README.md").count("| 2021 |") == 2


def test_timing_one_day_or_part_keeps_the_others_in_the_readme(user):
    def table():
        return [line.split(" | ") for line in user.read("README.md").splitlines() if "| 2021 |" in line]

    for day in (1, 2, 3):
        user.day(day=day)
    user.aoc("bench --readme --budget 0.05")
    old = table()
    user.day(taking(0.25), day=2)
    user.aoc("bench 2021 2 --part 1 --readme --budget 0.05")
    rows = table()
    assert [rows[0][:6], rows[2][:6]] == [old[0][:6], old[2][:6]]
    assert rows[1][4:6] == ["250 ms", old[1][5]]
    assert all(f">{day}</text>" in user.read("timings.svg") for day in (1, 2, 3))
