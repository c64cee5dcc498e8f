"""Where the reference day has an answer, it decides."""

import re
import sys
from textwrap import dedent

import pytest

from support.user import HANG, PARCELS, PARCELS_EXAMPLE, PATIENCE_SECONDS, SETTINGS, eventually, send_signal

REFERENCE = """
    import pathlib, sleigh
    @sleigh.hookimpl
    def sleigh_days(year):
        return sleigh.days_in(pathlib.Path(__file__).parent, sleigh.REFERENCE, year)
"""
PROGRAM = "[tool.sleigh.programs.old]\nfiles = '{year}-{day}.py'\nrun = '{python} {file}'"


@pytest.fixture(autouse=True)
def reference(user):
    """The parcels are 2026 day 1 here, and have a reference day."""
    user.set_clock("2027-01-01T00:00Z")
    user.write("pyproject.toml", "[tool.sleigh]")
    return user.day(year=2026, folder=user.install("bundle", REFERENCE))


def mine(user, answer, examples=None):
    user.day(f"part1 = part2 = lambda text: {answer}", examples, year=2026)


def python(user, code):
    return user.aoc([sys.executable, "-c", f"import sleigh\n{code}"])


@pytest.mark.parametrize(("answer", "verdict"), [("601", "too high"), ("599", "too low"), ("abc", "wrong")])
def test_a_wrong_answer_is_held_back_and_costs_no_guess(user, site, answer, verdict):
    mine(user, repr(answer))
    for words, tip in (("submit", "aoc shrink"), (f"submit --answer {answer}", "aoc hint")):
        done = user.aoc(words, code=1)
        assert f"by the reference day, your answer to part 1 is {verdict}" in done
        assert "Nothing was sent" in done and tip in done and "--force" in done and not done.shows(600)
    assert not site.posts() and not list(user.home.rglob("guesses"))
    stored = [path for folder in (user.home, user.root) for path in folder.rglob("*") if path.is_file()]
    assert not [path for path in stored if re.search(rb"\b600\b", path.read_bytes())]
    user.aoc("submit --force", code=1)
    assert len(site.posts()) == 1


def test_a_wrong_answer_is_held_back_outside_a_workspace(user, site):
    assert "too low" in user.aoc("submit 2026 1 --answer 5", code=1, cwd=user.home) and not site.posts()


@pytest.mark.parametrize("answer", ["0", "42", "1,000", "a b"])
def test_a_right_answer_is_sent_whatever_it_looks_like(user, site, reference, answer):
    reference.write_text(f"part1 = lambda text: {answer!r}")
    site.answers[2026, 1] = answer, ""
    mine(user, repr(answer), PARCELS_EXAMPLE)
    assert "is right" in user.aoc("submit")


def test_a_right_answer_is_sent_even_if_it_is_the_answer_to_part_1_too(user, site):
    site.inputs[2026, 1], site.answers[2026, 1] = b"600", ("600", "600")
    for _ in range(2):
        user.aoc("submit 2026 1 --answer 600")
    assert site.posts() == [("1", "600"), ("2", "600")]


@pytest.mark.parametrize("command", ["submit", "watch"])
def test_a_right_answer_is_sent_from_a_programs_print_with_no_label(user, site, command):
    user.write("pyproject.toml", PROGRAM)
    user.write("solutions/2026-1.py", "n = list(map(int, open(0)))\nprint(sum(n))\nprint(max(n))")
    terminal = user.terminal(f"{command} 2026 1")
    if command == "watch":
        terminal.expect("Watching")
        terminal.type("s")
    terminal.expect("600 is right")


def test_a_right_answer_is_sent_from_a_notebook_with_a_full_memo(user, site):
    code = """
memo = {}
def part1(text): return memo.setdefault(0, sum(map(int, text.split())))
part1(sleigh.input(2026, 1))
sleigh.submit(2026, 1, sleigh.check(2026, 1, part1).answers[1])
"""
    assert "600 is right" in python(user, code)


def test_a_veto_and_what_is_fresh_still_count(user, site):
    mine(user, 600)
    code = """
app = sleigh.open()
report = app.run(app.choose().day())
report.day.path.write_text("part1 = lambda text: 600")
try: app.submit(report)
except sleigh.HeldBack as held: print(held)
"""
    assert "has changed" in python(user, code)
    user.install("warden", "import sleigh\n@sleigh.hookimpl\ndef sleigh_veto(): return 'not today'")
    assert "not today" in user.aoc("submit", code=1)
    assert "too low; not today" in user.aoc("submit --answer 5", code=1)
    assert not site.posts()


@pytest.mark.parametrize("code", ["part1 = lambda _: 1 / 0", "import nothing", "import os; os._exit(1)", ""])
def test_a_reference_that_fails_leaves_it_to_the_doubts(user, site, reference, code):
    reference.write_text(code)
    assert "hardly ever" in user.aoc("submit 2026 1 --answer 0", code=1)
    assert "cannot judge" in user.aoc("submit 2026 1 --answer 600").err


def test_the_users_memory_bound_does_not_make_it_fail(user):
    assert "too low" in user.aoc("submit 2026 1 --answer 5 --memory 1", code=1)


def test_a_reference_that_takes_too_long_leaves_it_to_the_doubts(user, reference):
    reference.write_text(f"def part1(text): {HANG}")
    done = user.aoc("submit 2026 1 --answer 600", env={"TEST_HURRIED": "sleigh.runner"})
    assert "600 is right" in done and "Checking your answer against the reference day" in done.err


def test_a_reference_that_is_switched_off_leaves_it_to_the_doubts(user, site):
    user.write("pyproject.toml", SETTINGS)
    mine(user, 600, PARCELS_EXAMPLE)
    assert "an example of part 1 fails" in user.aoc("submit", code=1)
    assert "Wait 1m" in user.aoc("submit --answer 601", code=1)


def test_a_reference_that_the_site_has_contradicted_is_ignored(user, site):
    site.answers[2026, 1] = "500", "7"
    user.aoc("submit 2026 1 --answer 550 --force", code=1)
    user.move_clock(60)
    for answer in (500, 7):
        assert "is right" in user.aoc(f"submit 2026 1 --answer {answer}")


def test_ctrl_c_during_the_wait_sends_nothing(user, site, reference):
    reference.write_text(f"def part1(text): {HANG}")
    process = user.start("submit 2026 1 --answer 600")
    eventually(lambda: b"Ctrl-C sends nothing" in process.stderr.readline())
    send_signal(process, "SIGINT")
    assert process.wait(PATIENCE_SECONDS) == 130 and not site.posts()


def test_one_process_asks_once_for_an_input_and_part(user, site, reference):
    count = user.home / "count"
    user.write(reference, PARCELS + f"    import io; io.FileIO({str(count)!r}, 'a').write(b'.')")
    code = """
for answer in (5, 700, 600):
    try: sleigh.submit(2026, 1, answer)
    except sleigh.HeldBack as held: print(held)
"""
    done = python(user, code)
    assert "too low. Try sleigh.hint(2026, 1). To send it anyway, pass force=True." in done
    assert site.posts() == [("1", "600")] and count.read_text() == "."


def test_watch_offers_its_own_keys(user, site):
    mine(user, 601)
    terminal = user.terminal("watch")
    terminal.expect("Watching")
    terminal.type("s")
    terminal.expect("is too high(?s:.*)Press d(?s:.*)Press f(?s:.*)Watching")
    assert not site.posts()
    terminal.type("f")
    terminal.expect("601 is too high")


@pytest.mark.parametrize("seconds", [0, 0.3])
def test_the_second_star_says_if_the_reference_is_much_faster(user, seconds):
    user.day(
        f"import time\n{dedent(PARCELS)}".replace("return sum", f"time.sleep({seconds}); return sum"),
        year=2026,
    )
    first, second = user.aoc("submit"), user.aoc("submit")
    line = re.search(r"is [\d,]+ times faster: `aoc hint 2026 1 --code --fast`", second.out)
    assert "faster" not in first and bool(line) == bool(seconds)


def test_a_part_2_without_an_example_points_to_more(user, site):
    site.articles[2026, 1] = (site.articles[2026, 1][0], "<p>There is no example.</p>")
    user.day(year=2026)
    assert "--more" not in user.aoc("run")
    assert "`aoc examples --more 2026 1`" in user.aoc("submit") and "--more" in user.aoc("run")
    user.day(PARCELS, PARCELS_EXAMPLE, year=2026)
    assert "--more" not in user.aoc("run")


def test_a_receipt_displays_as_one_short_line(user):
    assert python(user, "print(repr(sleigh.submit(2026, 1, 600)))").out.endswith(
        "<2026 day 1 part 1: right>\n"
    )
