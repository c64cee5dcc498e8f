import re
import sys
from types import ModuleType

import pytest

from days.bundled import DAYS, answer, each_day, examples_of, load, parts_of
from sleigh.plugins.hint.code import source_of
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


def test_the_version_is_named_and_part_1_can_be_read_alone(user, site):
    site.stars[2021, 11] = 1
    user.aoc("fetch 2021 11")
    plain, fast = (user.aoc(f"hint 2021 11 --code --part 1 {more}") for more in ("", "--fast"))
    assert "the plain day" in plain.err and "the fast day" in fast.err and plain.out != fast.out
    assert "def part1" in fast.out and "part2" not in plain.out + fast.out
    assert "both parts" in user.aoc("hint 2021 11 --code", code=1)


def test_piped_code_is_a_day_that_runs_with_all_that_it_imports(user):
    day = user.day(user.aoc("hint 2019 5 --code --fast", stdin="y\n").out.encode(), year=2019, day=5)
    assert "class Machine" in day.read_text() and "sleigh_solutions" not in day.read_text()
    assert user.answers("run 2019 5 --part 1 --input -", stdin="3,0,4,0,99") == ["1"]


def test_in_a_terminal_the_code_is_coloured_and_paged_and_no_word_is_broken(user):
    words = user.aoc("hint 2022 22 --code", stdin="y\n").out.split()
    terminal = user.terminal("hint 2022 22 --code", columns=80, env={"PAGER": "echo paged; cat"})
    terminal.expect("Show it")
    terminal.type("y\n")
    assert terminal.finish() == 0
    shown = terminal.text.partition("paged")[2]
    assert shown.replace("↪", "").split() == words and max(map(len, shown.splitlines())) <= 80
    assert re.search(rb"\x1b\[[0-9;]+mdef", terminal.raw)


@each_day(DAYS)
def test_the_code_that_is_shown_is_whole_and_solves_the_examples(day, monkeypatch):
    for parts in {(1,), tuple(parts_of(day))}:
        shown = source_of(day.path, day.code.package, parts)
        assert not re.search(r"def (fair|random)_input|import Random|from sleigh_solutions", shown)
        names = re.findall(r"(?m)^(?:def |class )?(\w+)(?:\(.*:$|\($|:$| = )", shown)
        assert len(names) == len(set(names)) and ("part2" in names) <= (2 in parts)
        module = ModuleType("shown")
        monkeypatch.setitem(sys.modules, "shown", module)
        exec(shown, vars(module))
        example = next(each for each in examples_of(load(day)) if parts[-1] in each.answers)
        assert answer(module, parts[-1], example.input, example.params) == example.answers[parts[-1]]
