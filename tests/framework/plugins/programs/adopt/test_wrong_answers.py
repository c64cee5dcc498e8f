"""A script that runs is adopted, right or wrong, if anything shows where its answer is."""

from pathlib import Path

import pytest

from sleigh.plugins.programs.adopt.probes import Case, ProbeResult
from sleigh.plugins.programs.adopt.repository import Texts
from sleigh.plugins.programs.adopt.wrong_answers import WrongAnswerFinder
from sleigh.plugins.programs.program_adapter.answer_patterns import AnswerPattern
from sleigh.plugins.programs.program_adapter.recipe import Recipe
from support.old_repository import PRINT, READ, SOLVE, YEAR, adopt, on_another_input
from support.user import DEPTHS, PARCELS_EXAMPLE

SLIP = "sum(w) + (200 in w)"


def statuses(user, day=5):
    return [row["status"] for row in user.rows(f"run {YEAR} {day} --no-examples", code=1)]


@pytest.mark.parametrize(
    "files",
    [
        {"day5.py": READ + SOLVE + f"print('Part 1:', {SLIP})\nprint(len(w))\nprint('Part 2:', max(w))"},
        {"day5.py": READ + SOLVE + f"print('Part 1: it is', {SLIP})\nprint('Part 2: it is', max(w))"},
        {"day5.py": READ + SOLVE + f"print(9, {SLIP})\nprint(max(w))", "day5.toml": PARCELS_EXAMPLE},
        {
            "day5.py": f"def parse(t): return [*map(int, t.split())]\ndef part1(w): return {SLIP}\n"
            "def part2(w): return max(w)"
        },
    ],
    ids=["a label", "a label with words", "an example", "a part's function"],
)
def test_a_wrong_script_is_adopted_and_listed_as_wrong(user, site, files):
    site.articles[YEAR, 5] = ("<p>There is no example.</p>",) * 2
    done = adopt(user, files)
    assert "part 1: its answer is wrong" in done and not done.shows(600)
    assert statuses(user)[0] == "fail" and on_another_input(user)[0] == "1024"
    assert "wrong" not in adopt(user, {"day5.py": files["day5.py"].replace(SLIP, "sum(w)")})
    assert "nothing new" in adopt(user, {})


def test_the_pages_example_shows_where_the_answers_are(user):
    adopt(user, {"day5.py": READ + SOLVE + "print(len(w))\nprint(sum(w))\nprint(max(w) + (200 in w))"})
    assert statuses(user) == ["pass", "fail"]


def test_the_repositorys_pattern_shows_where_the_answers_are(user):
    adopt(user, {"day4.py": READ + SOLVE + "print(sum(w) + 1)\nprint(max(w) + 1)", "day5.py": READ + PRINT})
    assert statuses(user, 4) == ["fail", "fail"]


def test_a_script_that_crashes_only_on_the_input_is_adopted(user):
    assert "ZeroDivisionError" in adopt(user, {"day5.py": READ + SOLVE + "1 / (200 not in w)" + PRINT})
    assert statuses(user) == ["error", "error"] and on_another_input(user) == ["1024", "1000"]


def test_a_labelled_part_that_crashes_runs_once_it_is_mended(user, site):
    site.articles[YEAR, 5] = ("<p>There is no example.</p>",) * 2
    code = READ + SOLVE + "print('part one =', sum(w))\nprint('part two =', max(w) // 0)"
    assert "ZeroDivisionError" in adopt(user, {"day5.py": code})
    assert statuses(user) == ["pass", "error"]
    user.write("day5.py", code.replace(" // 0", ""))
    assert on_another_input(user) == ["1024", "1000"]


def test_a_print_that_equals_one_short_answer_by_chance_is_not_taken_for_the_answer():
    count, total = AnswerPattern("count {answer}"), AnswerPattern("total {answer}")
    recipe, right_on = Recipe("day.py", ["python"]), {"a": count, "b": total, "c": total}

    def probe(recipe, part, case, patterns, seconds):
        found = {part: [right_on[case.text]]} if case.answers else {}
        return ProbeResult(recipe, part, 0, took_input=True, patterns=found, values=["7"] * len(patterns))

    def found(*cases):
        run = ProbeResult(recipe, 1, 0, took_input=True)
        finder = WrongAnswerFinder(probe, Texts(Path(), []), Case("real", {1: "9"}), [run], 1)
        return (answer := finder.find(1, cases, [])) and answer.pattern

    a, b, c = (
        Case(text, {1: answer}, is_made_up=True) for text, answer in [("a", "36"), ("b", "12"), ("c", "45")]
    )
    assert found(a) is None and found(a, b) is None and found(a, b, c) == total
    assert found(a._replace(is_made_up=False)) == count


def test_a_program_that_hangs_on_every_example_is_soon_given_up():
    tried = []

    def probe(recipe, part, case, patterns, seconds):
        tried.append(case)
        return ProbeResult(recipe, part, code=None, took_input=True)

    runs = [ProbeResult(Recipe(file="day5.py", run=[word]), 1, code=None, took_input=True) for word in "abcd"]
    finder = WrongAnswerFinder(probe, Texts(Path(), []), Case("real", {1: "9"}), runs, 1)
    assert finder.find(1, [Case(text, {1: "36"}) for text in "uvwxy"], []) is None
    assert len(tried) == 6


def test_a_wrong_answer_that_is_typed_in_is_refused(user):
    done = adopt(user, {"day5.py": READ + SOLVE + f"print('Part 1:', {SLIP})\nprint('Part 2: 777')"})
    assert "part 2: its answer is the same" in " ".join(done.text.split())
    assert on_another_input(user) == ["1024", None]


def test_a_part_that_is_not_written_does_not_take_the_other_parts_print(user):
    adopt(user, {"day5.py": READ + SOLVE + f"print({SLIP})"})
    assert on_another_input(user) == ["1024", None]


def test_the_step_that_a_refusal_gives_works(user):
    code = READ + SOLVE + "print(sum(w) + 1)"
    assert "nothing shows where" in " ".join(adopt(user, {"day5.py": code}, code=1).text.split())
    adopt(user, {"day5.py": code.replace("print(", "print('Part 1:', ")})
    assert on_another_input(user) == ["1025", None]


@pytest.mark.parametrize("ending", ["print('Part 1:', sum(w) + 1)", "print(1 / 0)"])
def test_a_later_adopt_never_stops_a_day_that_ran(user, ending):
    adopt(user, {"day5.py": READ + PRINT})
    adopt(user, {"day6.py": READ + SOLVE + ending})
    user.write("day6.py", READ + SOLVE + "print('Part 1:', sum(w))")
    assert on_another_input(user, 6)[0] == "1024"


@pytest.mark.process
def test_a_wrong_second_part_goes_from_adopt_to_a_small_input(user):
    user.write(user.home / "1.txt", DEPTHS)
    code = "d = open('x').read().split()\nn = [*map(int, d)]\nprint(sum(map(int.__lt__, n, n[1:])))\n"
    user.write("2021/01.py", code + "print(sum(map(str.__lt__, d, d[3:])))")
    options = {"env": {"AOC_SESSION": None}}
    assert "part 2: its answer is wrong" in user.aoc(f"adopt --yes --input {user.home}/1.txt", **options)
    user.aoc(f"shrink 2021 1 --input {user.home}/1.txt --output cut.txt", code=1, **options)
    assert len(user.read("cut.txt").split()) == 4
