import re
import sys
from types import ModuleType

import pytest

from days.bundled import DAYS, answer, each_day, examples_of, load
from sleigh.plugins.hint.code import strip_shrink_code
from support.user import PARCELS


def steps(user, words=""):
    hints = user.aoc(f"hint {words} --json").json
    return len(hints["hints"]), hints["left"]


@pytest.mark.process
def test_each_call_shows_one_more_step_of_the_next_unsolved_part(user, site):
    user.day()
    seen, left = steps(user)
    assert seen == 1 and left >= 2 and steps(user) == (2, left - 1)
    assert steps(user, "--all") == steps(user) == (left + 1, 0)
    assert not site.requests
    user.aoc("submit")
    done = user.aoc("hint")
    assert "part 2" in done and "  1. " in done and "  2. " not in done
    assert max(map(len, done.out.splitlines())) <= 80 and steps(user, "--part 1")[1] == 0


def test_hints_need_no_login_and_a_puzzle_may_have_none(user):
    assert user.aoc("hint 2022 17 --part 2 --json", env={"AOC_SESSION": None}).json["hints"]
    user.set_clock("2027-01-01T00:00Z")
    assert "no hints" in user.aoc("hint 2026 1") and steps(user, "2026 1") == (0, 0)


def test_the_key_and_the_function_climb_the_same_ladder_and_nothing_comes_unasked(user):
    user.day(PARCELS)
    terminal = user.terminal("watch")
    terminal.expect("h hint")
    terminal.type("ssh\n")
    terminal.expect("Typing is ignored")
    assert "  1. " not in terminal.text
    terminal.type("h")
    terminal.expect(r"  1\. (?s:.*)h shows the next")
    assert "  2. " in user.aoc([sys.executable, "-c", "import sleigh; sleigh.hint(2021, 1)"])


def test_a_plugin_may_bring_its_own(user):
    hook = "import sleigh\n@sleigh.hookimpl\ndef sleigh_hints(part):\n return "
    user.install("wise", hook + "['Why \\x1b[2J?']")
    assert "Why \\x1b[2J?" in user.aoc("hint 2021 1")
    user.install("wise", hook + "'One string'")
    assert "is broken" in user.aoc("hint 2021 1")


def test_the_code_is_shown_only_when_confirmed_or_solved(user, site):
    assert "def part1" not in user.aoc("hint 2021 11 --code", code=1)
    plain = user.aoc("hint 2021 11 --code", stdin="y\n").out
    [variant] = [day.path for day in DAYS if day.path.match("y2021/day11_plain.py")]
    assert plain.startswith(variant.read_text()[:80])
    site.stars[2021, 1] = 2
    user.aoc("fetch 2021 1")
    done = user.aoc("hint 2021 1 --code")
    assert "def part1" in done and "random" not in done.out.lower()


@each_day(DAYS)
def test_the_code_that_is_shown_still_solves_an_example(day, monkeypatch):
    shown = strip_shrink_code(day.path.read_text("utf-8"))
    assert not re.search(r"def (fair|random)_input|import Random", shown) or "def frames" in shown
    module = ModuleType("shown")
    module.__package__ = load(day).__package__
    monkeypatch.setitem(sys.modules, "shown", module)
    exec(shown, vars(module))
    example = next(each for each in examples_of(load(day)) if 1 in each.answers)
    assert answer(module, 1, example.input, example.params) == example.answers[1]
