import os

import pytest

from support.user import REPOSITORY, returning


def test_variants_share_the_days_examples(user):
    user.day(returning(1), "[[example]]\ninput = ''\npart1 = 1", day=14)
    user.write("solutions/y2021/day14_p2.py", returning(2))
    user.write("solutions/y2021/day01_v2.py", returning(3))
    assert user.answers("run 2021 14 --part 1") == ["1", "1"]
    assert user.answers("run 2021 14 --part 1 --variant p2", code=1) == ["2", "2"]
    assert "yours:v2" in user.aoc("run 2021 1")
    user.aoc("run 2021 2", code=2)


def test_with_no_day_named_the_last_changed_runs(user):
    for age, day in enumerate((2, 3, 1)):
        os.utime(user.day(returning(day), day=day), (1e9 - age, 1e9 - age))
    assert user.answers("run --part 1", cwd=user.root / "solutions") == ["2"]


@pytest.mark.process
def test_a_range_a_year_and_all(user):
    for year, day in ((2020, 1), (2021, 1), (2021, 2), (2021, 9)):
        user.day(returning(repr(f"{year}/{day}")), year=year, day=day)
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
    assert "outside your workspace" in user.aoc("run 2021 11", code=2, cwd=user.home)
    user.aoc("run 2021 11 --examples-only", cwd=REPOSITORY)


def test_the_reference_is_hidden_just_above_a_workspace_but_serves_a_user_who_has_none(user):
    user.aoc("run 2021 11", code=2, cwd=user.root.parent)
    user.aoc("run 2021 11 --examples-only", cwd=REPOSITORY)
    assert "reference" in user.aoc("run 2021 11 --examples-only", cwd=user.home)


@pytest.mark.parametrize("folder", ["home", "repository"])
def test_any_other_plugin_comes_before_the_reference(user, folder):
    user.day(returning(repr("ann")), folder=user.install("ann"))
    cwd = user.home if folder == "home" else REPOSITORY
    assert user.answers("run 2021 1 --part 1 --input -", stdin="1", cwd=cwd) == ["ann"]


def test_a_day_alone_is_of_the_current_year(user):
    user.set_clock("2023-05-01T12:00Z")
    assert "y2022/day05.py" in user.aoc("new 5")
    for age, (year, day) in enumerate([(2019, 1), (2019, 2), (2020, 1), (2022, 5)]):
        os.utime(user.day(returning(repr(f"{year}/{day}")), year=year, day=day), (4e9 - age, 4e9 - age))
    assert user.answers("run 1-5 --part 1") == ["2019/1", "2019/2"]
    user.write("pyproject.toml", "[tool.sleigh]\nyear = 2020")
    assert user.answers("run 1 --part 1") == ["2020/1"]


@pytest.mark.process
def test_a_file_names_its_day_from_any_folder(user):
    user.day(returning(1))
    fast = user.write("solutions/y2021/day01_fast.py", returning(2))
    assert user.answers("run solutions/y2021/day01_fast.py --part 1") == ["2"]
    assert user.answers(f"run {fast} --part 1", cwd=user.home) == ["2"]
    assert "is no day" in user.aoc("run pyproject.toml", code=2)


def test_opening_a_puzzle_counts_as_working_on_it(user, site):
    user.day(returning(1), year=2020, day=2)
    user.write("solutions/y2020/day02_old.py", returning(3))
    user.day(returning(2))
    user.aoc("new 2020 2")
    assert user.answers("run --part 1 --no-examples") == ["1"]
    assert "Day 2:" in user.aoc("read") and "2020 day 2" in user.aoc("fetch")
    assert "2020 day 2" in user.aoc("compare", code=1)


def test_read_takes_a_puzzle_that_has_unlocked_since_the_last_work(user):
    user.set_clock("2024-12-07T12:00Z")
    os.utime(user.day(year=2024, day=6), (0, user.now() - 86400))
    assert "Day 7:" in user.aoc("read")


def test_only_run_and_watch_take_the_variant_that_was_saved_last(user):
    os.utime(user.day(returning(5)), (1e9, 1e9))
    user.write("solutions/y2021/day01_slow.py", returning(6))
    assert user.answers("run --part 1") == ["6"]
    assert user.answers("bench --part 1 --budget 0.05") == ["5"]
    assert "yours against yours:slow" in user.aoc("shrink --against workspace:slow", code=1)


def test_parameters_go_with_an_input_file(user):
    user.day("def part1(text, *, steps=1, word='', sizes=()):\n return f'{steps * 2},{word},{sum(sizes)}'")
    user.write("mine.txt", "1")
    params = "--param steps=21 --param word=elf --param sizes=[1,2]"
    assert user.answers(f"run --part 1 --input mine.txt {params}") == ["42,elf,3"]
    assert "'stpes'" in user.aoc("run --input mine.txt --param stpes=1", code=2)
    assert "goes with --input" in user.aoc("run --param steps=1", code=2)
    assert "NAME=VALUE" in user.aoc("run --input mine.txt --param steps", code=2)


def test_in_this_repository_the_bundled_days_count_once(user):
    rows = user.rows("run 2021 11 --examples-only", cwd=REPOSITORY)
    assert {row["plugin"] for row in rows} == {"reference"}


def test_the_workspace_comes_first_and_a_tie_is_an_error(user):
    for name in ("ann", "bob"):
        user.day(returning(repr(name)), folder=user.install(name))
    assert "ann and bob. Choose one with --plugin" in user.aoc("run 2021 1", code=2)
    assert user.answers("run 2021 1 --part 1 --plugin bob") == ["bob"]
    user.day(returning(repr("mine")))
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


def test_examples_of_either_spelling_are_found(user):
    user.day(returning(1), day=3)
    user.write("solutions/y2021/day3.toml", "[[example]]\ninput = ''\npart1 = 2")
    assert "expected 2" in user.aoc("run", code=1)
