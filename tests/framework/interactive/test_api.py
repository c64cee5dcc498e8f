import sys
from textwrap import dedent

import pytest

import sleigh
from support.scripts import python
from support.user import MAIN, PARCELS, PARCELS_EXAMPLE


@pytest.mark.cold_start
def test_every_public_name_is_listed_and_none_costs_an_import(user, site):
    assert {"input", "check", "submit", "open", "App", "Solved", "hookimpl"} <= set(dir(sleigh))
    assert all(getattr(sleigh, name) is not None for name in dir(sleigh))
    python(user, "import sys\nfrom sleigh import toolkit\nassert 'pluggy' not in sys.modules")
    assert not site.requests


@pytest.mark.cold_start
def test_the_input_and_the_examples(user, site):
    code = "print(repr(sleigh.input(2021, 1)), [(e.input, e.answers) for e in sleigh.examples(2021, 1)])"
    assert python(user, code).out == "'100\\n200\\n300' [('4\\n15\\n23', {1: '42'})]\n"
    user.write("solutions/y2021/day01.toml", "[[example]]\ninput = 'a'\npart2 = 1")
    assert "('a', {2: '1'})" in python(user, code)
    assert len(site.requests) == 3


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        ("input(2021, 26)", "no day 26"),
        ("input('2021', 1)", "whole numbers"),
        ("input(2099, 1)", "locked"),
        ("check(2021, 1, 600)", "as functions"),
        ("submit(2021, 1, [600])", "a list is not an answer"),
        ("submit(2021, 1, 0)", "force=True"),
        ("submit(2021, 1, 600, part=3)", "no part 3"),
        ("main()", "sleigh.check"),
        ("open('nowhere')", "not a folder"),
    ],
)
def test_an_expected_failure_is_a_sleigh_error(user, site, call, cause):
    assert cause in python(user, f"try: sleigh.{call}\nexcept sleigh.SleighError as error: print(error)").out
    assert not site.posts()


CHECKING = """
def part1(text): return sum(map(int, text.split()))
def part2(text): return max(map(int, text.split()))
def send(*words, **options):
    try: print(sleigh.submit(*words, **options))
    except sleigh.HeldBack as held: print(held)
"""


@pytest.mark.parametrize(
    ("cell", "reason"),
    [
        ("send(2021, 1, sleigh.check(2021, 1, len).answers[1])", "an example of part 1 fails"),
        ("send(2021, 1, sleigh.check(2021, 1, part1, part2).answers[2])", "part 1 is not solved"),
        (
            "old = sleigh.check(2021, 1, part1)\ndef part1(text): pass\nsend(2021, 1, old.answers[1])",
            "part1 has changed",
        ),
        ("send(2021, 2, sleigh.check(2021, 1, part1).answers[1])", "is an answer to 2021 day 1"),
        ("send(2021, 1, sleigh.check(2021, 1, part1, part2).answers[2], part=1)", "answer to part 2"),
    ],
)
def test_a_reports_answer_passes_the_checks_of_its_run(user, site, cell, reason):
    assert reason in python(user, CHECKING + cell)
    assert not site.posts()


def test_a_refused_cell_that_runs_again_is_not_sent_as_part_2(user, site):
    user.set_clock("2026-01-01T00:00Z")
    site.answers[2021, 1] = "500", "600"
    code = """
report = sleigh.check(2021, 1, part1)
send(2021, 1, report.answers[1])
send(2021, 1, 500, wait=True)
send(2021, 1, report.answers[1])
send(2021, 1, 600)
"""
    done = python(user, CHECKING + code)
    assert "already solved, with 500" in done and "600 was a guess for part 1" in done
    assert site.posts() == [("1", "600"), ("1", "500")]
    user.day("def part2(text): return 600 if '200' in text else 23")
    assert "600 is right" in user.aoc("submit")


@pytest.mark.parametrize(
    ("change", "reason"),
    [
        ("open('mine.txt', 'w').write('7')", "another input"),
        (
            "open('solutions/y2021/day01.toml', 'a').write('[[example]]\\ninput=\"1\"\\npart1=2')",
            "not run yet",
        ),
        ("open('solutions/y2021/day01.py', 'a').write('#')", "day01.py has changed"),
    ],
)
def test_a_report_that_is_out_of_date_is_not_sent(user, site, change, reason):
    user.install(
        "mine", "import sleigh\n@sleigh.hookimpl\ndef sleigh_input(): return open('mine.txt').read()"
    )
    user.write("mine.txt", site.inputs[2021, 1])
    user.day(PARCELS, PARCELS_EXAMPLE)
    code = f"""
        app = sleigh.open()
        report = app.run(app.choose(2021, 1).day())
        {change}
        try: app.submit(report, force=True)
        except sleigh.HeldBack as held: print(held)
    """
    assert reason in python(user, code)
    assert not site.posts()


def test_submit_passes_the_gate(user, site):
    code = """
        assert sleigh.submit(2021, 1, 600).is_right
        try: sleigh.submit(2021, 1, 600)
        except sleigh.HeldBack as held: print(held)
        receipt = sleigh.submit(2021, 1, 301)
        assert (receipt.is_right, receipt.verdict, receipt.wait_seconds) == (False, "too high", 60)
    """
    assert "600 is the answer to part 1" in python(user, code)
    assert site.posts() == [("1", "600"), ("2", "301")]


def test_a_day_that_is_being_run_cannot_submit(user, site):
    user.aoc("login", stdin=user.env["AOC_SESSION"])
    user.day("import sleigh\ndef part1(text):\n return sleigh.submit(2021, 1, 5)" + MAIN)
    for command in ("run", [sys.executable, "solutions/y2021/day01.py"]):
        assert "may not submit" in user.aoc(command, code=1)
    assert not site.posts()


def test_the_app_chooses_runs_and_submits_without_printing(user, site):
    user.day("print('noise')\n" + dedent(PARCELS), PARCELS_EXAMPLE)
    user.day(day=2)
    user.write("solutions/y2021/day02_odd.py", PARCELS)
    code = f"""
        app = sleigh.open({str(user.root)!r})
        first, second = app.run_all(app.choose(2021).days())
        assert first.answers == second.answers == {{1: "600", 2: "300"}}
        assert app.submit(first).is_right and app.submit(first.day).is_complete
        try: app.submit(next(day for day in app.days() if day.variant))
        except sleigh.HeldBack as held: assert held.remedy is sleigh.Remedy.NAME
    """
    assert python(user, code, cwd=user.home).text == ""
    assert site.posts() == [("1", "600"), ("2", "300")]


def test_the_app_takes_numbers_as_answers_and_any_path_as_one_of_the_sites(user, site):
    user.day()
    code = """
        app = sleigh.open()
        day, example = app.choose().day(), sleigh.Example("1\\r\\n2\\r\\n", {1: 3, 2: None})
        [result] = app.run(day, sleigh.Plan([1, 2], [example], False)).results
        assert result.status == "pass" and app.store_examples(day, [example], "Mine") == [example]
        assert b"calendar" in app.site.fetch(["year.html"], lambda: app.site.get("2020").encode())
    """
    python(user, code)
    assert site.paths("/2020") == ["/2020"]
