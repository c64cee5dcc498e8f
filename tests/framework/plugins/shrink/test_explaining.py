"""What makes a small input an explanation: the first step that differs, plain values, and a twin."""

import random
import re

import pytest

from sleigh.plugins.shrink.simplifying import Simplifier
from sleigh.plugins.shrink.twins import edits_of
from support.user import DEPTHS, HANG, RISES, SETTINGS

FISH = """
    def part1(text{keywords}):
        ages = [0] * 9
        for age in text.split(","):
            ages[int(age)] += 1
        for day in {days}:
            born = ages.pop(0)
            ages.append(born)
            ages[6] += born * (day != {slip})
        return sum(ages)
"""
"""2021 day 6, but on the fifth day the parents vanish."""
SCRIPT = "[tool.sleigh.programs.script]\nfiles = '{year}-{day}.py'\nrun = '{python} {file}'"


def fish(user, keywords="", days="range(80)", slip=4):
    user.day(FISH.format(keywords=keywords, days=days, slip=slip), day=6)


@pytest.fixture(autouse=True)
def inputs(site):
    site.inputs[2021, 1], site.inputs[2021, 6] = DEPTHS.encode(), b"3,1,4,1,5,2,5,3,5,4,2,1"


@pytest.mark.parametrize(
    ("keywords", "days", "slip", "header", "twin"),
    [
        (", *, days=80", "range(days)", 4, "once `days` is lowered to 5:", "With 4 the two agree, on 3."),
        (", n=80, m=3", "range(n)", 4, "once `n` is lowered to 5:", "Your `n` is taken for"),
        ("", "range(80)", 4, "once the 80 on line 5 is lowered to 5:", "declare part1(data, *, days=80)"),
        ("", "range(1, 81)", 5, "once the 81 on line 5 is lowered to 6:", "With 5 the two agree"),
        (", a=80, b=80", "range(b)", 4, "once the 80 on line 1 is lowered to 5:", "With 4 the two agree"),
    ],
)
def test_the_first_step_that_differs_is_found(user, keywords, days, slip, header, twin):
    fish(user, keywords, days, slip)
    done = user.aoc("shrink 2021 6 --part 1", code=1)
    assert f"Part 1 differs, {header}\n\n1,4\n" in done.out and twin in done.out


def test_json_has_a_row_for_each_part(user):
    fish(user)
    first, second = user.rows("shrink 2021 6", code=1)
    twin = {"input": "1,4", "params": {"days": 4}, "answer": "3"}
    found = {"input": "1,4", "params": {"days": 5}, "yours": "3", "trusted": "4", "twin": twin}
    assert first == {"part": 1, "verdict": "differs", **found}
    assert second == {"part": 2, "verdict": "not run", **dict.fromkeys(found), "params": {}}


def test_a_number_is_not_trusted_unless_the_days_agree_at_some_lower_value(user):
    user.day("def part1(text):\n return len(text) * 80 + 7", day=6)
    done = user.aoc("shrink 2021 6 --part 1", code=1)
    assert "lowered" not in done and "So that shrink can lower `days` too, declare" in done


def test_a_program_is_told_which_parameter_to_read(user):
    user.write("pyproject.toml", SETTINGS + SCRIPT)
    user.write("solutions/2021-6.py", "print('Part 1:', len(input()))")
    assert 'read the parameter "days"' in user.aoc("shrink 2021 6 --part 1 --budget 3", code=1)


def test_the_result_is_stored_with_what_it_needs_and_a_keyword_is_matched_by_its_default(user):
    fish(user)
    user.aoc("shrink 2021 6 --part 1 --store", code=1)
    assert 'needs = ["days"]' in user.read("solutions/y2021/day06.toml")
    assert "It needs days = 5" in user.aoc("run 2021 6 --examples-only")
    fish(user, ", n=80", "range(n)")
    assert "if your `n` is not the example's `days`" in user.aoc("run 2021 6 --examples-only", code=1)
    fish(user, ", n=80", "range(n)", slip=-1)
    assert user.answers("run 2021 6 --examples-only") == ["4"]
    fish(user, ", n=80, m=80", "range(n)", slip=-1)
    assert "It needs days = 5" in user.aoc("run 2021 6 --examples-only")


def test_the_twin_is_shown_with_its_edit_marked(user):
    user.day(RISES.replace("return ", "return (max(n) > 1023) + "))
    done = user.aoc("shrink 2021 1 --part 1", code=1)
    assert re.search(r"the two agree, on \d:\n- 1024\n\+ 1023\n  \^\^\^\^\n", done.out)
    assert "unlike any real input" not in done


EXAMPLE = '[[example]]\nname = "short"\ninput = "5\\n7\\n7\\n9\\n3"\npart1 = {}'


@pytest.mark.parametrize("on_the_input", ["pass", HANG], ids=["right on it", "too slow for it"])
@pytest.mark.parametrize("token", [{}, {"AOC_SESSION": None}], ids=["an input", "no input"])
def test_a_failing_example_comes_first(user, on_the_input, token):
    user.day(
        RISES.replace("lt", "le").replace(" return", f" if len(n) > 99: {on_the_input}\n return"),
        EXAMPLE.format(2),
    )
    done = user.aoc("shrink 2021 1 --part 1", code=1, env=token)
    assert "Part 1 differs" in done and "Cut from short" in done and "slow" not in done


def test_an_example_that_the_reference_does_not_confirm_is_passed_over(user):
    user.day(RISES, EXAMPLE.format(4))
    assert "the two agree" in user.aoc("shrink 2021 1 --part 1")


def test_a_part_that_was_not_run_is_not_said_to_agree(user):
    user.day(RISES)
    assert "nothing to shrink" not in user.aoc("shrink 2021 1")
    assert [row["verdict"] for row in user.rows("shrink 2021 1")] == ["agrees", "not run"]


def test_a_part_that_adopt_has_refused_is_named_as_such(user):
    user.write("2021/1.py", RISES + "print(part1(open('input').read()))\nprint(1 / 0)")
    user.aoc("adopt --yes")
    done = user.aoc("shrink 2021 1 --part 2", code=1)
    assert "not adopted" in done and "nothing to shrink" not in done


def test_a_slow_start_is_no_fault(user):
    user.write("pyproject.toml", SETTINGS + SCRIPT)
    user.write(
        "solutions/2021-1.py", RISES + "import time\ntime.sleep(3.2)\nprint('Part 1:', part1(open(0).read()))"
    )
    assert "the two agree" in user.aoc("shrink 2021 1 --part 1")


def on_the_day_of_release(user, site):
    user.set_clock("2027-01-01T00:00Z")
    site.inputs[2026, 1] = b"3\n14\n15\n92"
    user.day("part1 = lambda text: int(max(text.split())) - ('14' in text)", year=2026)
    terminal = user.terminal("watch")
    terminal.expect("d shrink, q quit")
    terminal.type("d")
    terminal.expect("friend's file, or b")
    return terminal


def test_on_the_day_of_release_a_friends_file_is_asked_for_and_remembered(user, site):
    friend = user.write(user.home / "my friend.py", "print('Part 1:', max(map(int, open('input'))))")
    terminal = on_the_day_of_release(user, site)
    terminal.type(f"'{friend}'\n")
    terminal.expect("Part 1 differs(?s:.*)Watching")
    assert "against my friend.py" in user.aoc("shrink --part 1", code=1)


def test_on_the_day_of_release_a_brute_force_can_be_started(user, site):
    terminal = on_the_day_of_release(user, site)
    terminal.type("b\n")
    terminal.expect("day01_slow.py")
    assert "yours:slow has no answer" in user.aoc("shrink --part 1")
    user.write("solutions/y2026/day01_slow.py", "part1 = lambda text: max(map(int, text.split()))")
    assert "Part 1 differs" in user.aoc("shrink --part 1", code=1)


def test_a_brute_force_that_finishes_nothing_is_no_all_clear(user):
    user.day("def part1(text):\n return 7", day=6)
    user.write("solutions/y2021/day06_slow.py", "def part1(text):\n while True: pass")
    done = user.aoc("shrink 2021 6 --part 1 --against yours:slow --timeout 0.5 --budget 1", code=1)
    assert "finishes no piece" in done


def test_a_day_that_only_fails_to_finish_the_whole_input_does_not_differ(user):
    user.day(RISES.replace(" return", " while len(n) == 200: pass\n return"))
    [row] = user.rows("shrink 2021 1 --part 1 --timeout 0.5 --budget 2", code=1)
    assert row["verdict"] == "slow"


def test_no_file_is_advised_beside_an_installed_day(user):
    user.set_clock("2027-01-01T00:00Z")
    user.day(year=2026, folder=user.install("theirs"))
    done = user.aoc("shrink 2026 1", code=2)
    assert "--against FILE" in done and "_slow" not in done


@pytest.mark.parametrize(
    ("text", "fails", "plain"),
    [
        ("7153 88 940", lambda text: max(map(int, text.split())) > 255, "256 1 1"),
        ("72 75 79", lambda text: int(text.split()[2]) - int(text.split()[1]) == 4, "1 4 8"),
        ("2333133121414131402907", lambda text: len(text) == 22 and text[9] == "1", "0" * 9 + "1" + "0" * 12),
        (
            "qzx-tbd\ntbd-mm\nmm-qzx",
            lambda text: len(set(re.findall(r"\w+", text))) == 3,
            "aaa-bbb\nbbb-aa\naa-aaa",
        ),
    ],
)
def test_what_is_left_is_made_dull(text, fails, plain):
    simplifier = Simplifier(text, fails)
    simplifier.run()
    assert len(simplifier.best) <= len(plain) and len(set(simplifier.best)) <= len(set(plain))
    assert fails(simplifier.best)


@pytest.mark.parametrize("seed", range(20))
def test_each_edit_is_small_and_changes_the_text(seed):
    rng = random.Random(seed)
    text = "\n".join("".join(rng.choices("ab12 ,.#", k=rng.randint(1, 9))) for _ in range(rng.randint(1, 5)))
    edits = list(edits_of(text, text + "z"))
    assert edits and all(edit.applied_to(text) != text for edit in edits)
    assert all(text[edit.start : edit.end].count("\n") <= 1 and len(edit.new) <= 9 for edit in edits)


def test_a_made_up_input_gets_its_first_step_too(user):
    fish(user)
    assert "once the 80 on line 5 is lowered to 5" in user.aoc("shrink 2021 6 --generated", code=1)
