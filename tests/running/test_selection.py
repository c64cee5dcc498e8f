import os
import sys

import pytest

from support.user import REPOSITORY


def returning(value):
    return f"def part1(text):\n return {value!r}"


def test_variants_share_the_days_examples(user):
    user.day(returning(1), "[[example]]\ninput = ''\npart1 = 1", day=14)
    user.write("solutions/y2021/day14_p2.py", returning(2))
    user.write("solutions/y2021/day01_v2.py", returning(3))
    assert user.answers("run 2021 14 --part 1") == ["1", "1"]
    assert user.answers("run 2021 14 --part 1 --variant p2", code=1) == ["2", "2"]
    assert "workspace:v2" in user.aoc("run 2021 1")
    user.aoc("run 2021 2", code=2)


def test_with_no_day_named_the_last_changed_runs(user):
    for age, day in enumerate((2, 3, 1)):
        os.utime(user.day(returning(day), day=day), (1e9 - age, 1e9 - age))
    assert user.answers("run --part 1", cwd=user.root / "solutions") == ["2"]


def test_a_range_a_year_and_all(user):
    for year, day in ((2020, 1), (2021, 1), (2021, 2), (2021, 9)):
        user.day(returning(f"{year}/{day}"), year=year, day=day)
    assert user.answers("run 2021 1-5 --part 1") == ["2021/1", "2021/2"]
    assert user.answers("run 2021 --part 1") == ["2021/1", "2021/2", "2021/9"]
    assert len(user.answers("run --all --part 1")) == 4


@pytest.mark.parametrize("folder", ["solutions", ".", "src/code", "my-days"])
def test_years_share_helpers(user, folder):
    user.write("pyproject.toml", f"[tool.sleigh]\nsolutions = '{folder}'")
    user.write("top.py", "A = 1")
    user.write(f"{folder}/shared.py", "B = 20")
    for year in (2021, 2022):
        user.write(f"{folder}/y{year}/near.py", f"C = {year}00")
        code = "import top, shared, near\nfrom .near import C\npart1 = lambda _: top.A + shared.B + C"
        user.day(code, year=year, folder=folder)
    assert user.answers("run --all --part 1") == ["202121", "202221"]


def test_the_reference_spoils_nothing_inside_a_workspace(user):
    assert "--plugin" in user.aoc("run 2021 11", code=2)
    assert "reference" in user.aoc("run 2021 11 --plugin reference --examples-only")
    assert "reference" in user.aoc("run 2021 11 --examples-only", cwd=user.home)


def test_in_this_repository_the_bundled_days_count_once(user):
    rows = user.rows("run 2021 11 --examples-only", cwd=REPOSITORY)
    assert {row["plugin"] for row in rows} == {"reference"}


def test_the_workspace_comes_first_and_a_tie_is_an_error(user):
    for name in ("ann", "bob"):
        user.day(returning(name), folder=user.install(name))
    assert "ann and bob. Choose one with --plugin" in user.aoc("run 2021 1", code=2)
    assert user.answers("run 2021 1 --part 1 --plugin bob") == ["bob"]
    user.day(returning("mine"))
    assert user.answers("run 2021 1 --part 1") == ["mine"]


def test_two_files_for_one_day_are_an_error(user):
    user.day()
    user.write("solutions/2021/day1.py", returning(1))
    done = user.aoc("run 2021 1", code=2)
    assert "day01.py" in done and "day1.py" in done


@pytest.mark.parametrize(
    "words",
    ["2021 0", "2021 26", "2025 13", "2014", "21 1", "2021 5-1", "2021 x", "2021 --all", "--timeout 0"],
)
def test_bad_usage_makes_no_request(user, site, words):
    user.day()
    assert user.aoc(f"run {words}", code=2).err
    assert not site.requests


@pytest.mark.parametrize("setting", ["solutions = 3", "days = { 2026 = 40 }", "disable = 'x'", "oops"])
def test_a_bad_setting_names_the_file(user, setting):
    user.write("pyproject.toml", f"[tool.sleigh]\n{setting}")
    assert "pyproject.toml" in user.aoc("run", code=2).err


def test_the_three_names_are_one_program(user):
    commands = (["aoc"], ["sleigh"], [sys.executable, "-m", "sleigh"])
    [version] = {user.aoc([*words, "--version"]).out for words in commands}
    assert version.startswith("sleigh ")


def test_examples_of_either_spelling_are_found(user):
    user.day(returning(1), day=3)
    user.write("solutions/y2021/day3.toml", "[[example]]\ninput = ''\npart1 = 2")
    assert "expected 2" in user.aoc("run", code=1)


def test_a_misspelt_setting_is_pointed_out(user):
    user.write("pyproject.toml", "[tool.sleigh]\nsolution = 'days'")
    assert "tool.sleigh.solution " in user.aoc("run", code=2).err
