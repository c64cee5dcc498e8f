import sys
from textwrap import dedent

import pytest

import sleigh
from support.user import PARCELS, PARCELS_EXAMPLE


def python(user, code, **options):
    return user.aoc([sys.executable, "-c", "import sleigh\n" + dedent(code)], **options)


def test_every_public_name_is_listed_and_none_costs_an_import(user, site):
    assert {"input", "check", "submit", "open", "App", "Solved", "hookimpl"} <= set(dir(sleigh))
    assert all(getattr(sleigh, name) is not None for name in dir(sleigh))
    python(user, "import sys\nfrom sleigh import toolkit\nassert 'pluggy' not in sys.modules")
    assert not site.requests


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


LEAKS = {
    "cache": "@functools.cache\ndef total(): return sum(seen)\ndef add(w): seen[:] = w; return total()",
    "global list": "def add(w): seen.extend(w); return sum(seen)",
    "global number": "count = 0\ndef add(w):\n global count\n count += sum(w)\n return count",
    "default": "def add(w, memo={}): return memo.setdefault(0, sum(w))",
    "class": "class Tally:\n seen = []\n def of(self, w): self.seen += w; return sum(self.seen)\n"
    "add = Tally().of",
    "decorator": "def once(f):\n memo = {}\n return lambda w: memo.setdefault(0, f(w))\nadd = once(sum)",
    "helper": "import helper\nadd = lambda w: helper.add(w)",
}


@pytest.mark.parametrize("leak", LEAKS.values(), ids=LEAKS)
def test_nothing_leaks_from_one_run_of_check_into_the_next(user, leak):
    user.write("helper.py", "seen = []\ndef add(w): seen.extend(w); return sum(seen)")
    code = f"""
import functools
seen = []
{leak}
def part1(weights): return add([weights.pop() for _ in weights[:]])
for _ in range(2):
    report = sleigh.check(2021, 1, part1, max, parse=lambda text: list(map(int, text.split())))
    assert report.answers == {{1: "600", 2: "300"}} and not report.exit_code and not seen, report
"""
    assert "pass  part 1  example 1" in python(user, code)


def test_check_shows_a_failure_with_the_users_frames(user):
    done = python(user, "print(sleigh.check(2021, 1, lambda text: 1 / 0, len))")
    assert "ZeroDivisionError" in done and "0 of 1 examples pass, part 1 error, part 2 unchecked (11)" in done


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
    user.day(
        "import sleigh\ndef part1(text):\n return sleigh.submit(2021, 1, 5)\n"
        "if __name__ == '__main__': sleigh.main()"
    )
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


def test_a_new_day_runs_by_itself_from_any_folder(user, site):
    assert ".cache/loopback/user-7/2021/01/input.txt" in user.aoc("new 2021 1")
    day = user.root / "solutions/y2021/day01.py"
    user.write(day.with_name("tally.py"), "seen = []")
    body = "    tally.seen += map(int, lines)\n    return sum(tally.seen)"
    day.write_text("import tally\n" + day.read_text().replace("    return None", body, 1))
    out = user.aoc([sys.executable, day], cwd=user.home).out
    assert " 42\n" in out and " 600\n" in out and not site.posts()
    day.write_text(day.read_text().replace("sum(", "max("))
    assert "expected 42" in user.aoc([sys.executable, day], code=1)
