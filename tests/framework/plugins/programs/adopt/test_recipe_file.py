"""The file of recipes is read, added to and shared by later days, and keeps its edits."""

import tomllib
from textwrap import dedent

import pytest

from support.old_repository import CARGO, PRINT, READ, RUST, SOLVE, YEAR, adopt, on_another_input
from support.user import PARCELS_EXAMPLE, need_tool


def recipes(user):
    return tomllib.loads(user.read("sleigh-recipes.toml"))["recipe"]


@pytest.mark.parametrize(
    ("edit", "error"),
    [("print(len(w))\nprint(sum(w))\nprint(max(w))", "3 lines"), ("text = '1 2'" + PRINT, None)],
)
def test_a_program_that_no_longer_fits_its_recipe_gives_no_answer(user, edit, error):
    adopt(user, {"day5.py": READ + PRINT})
    user.write("day5.py", READ + SOLVE + edit if error else edit)
    rows = user.rows("run", code=1)
    assert all((error or "did not read the input") in row["error"] and not row["answer"] for row in rows)


@pytest.mark.process
def test_todays_puzzle_takes_its_neighbours_recipe_and_can_be_submitted(user, site):
    script = "text = open('in/{}.txt').read()" + PRINT
    adopt(user, {"day05/a.py": script.format("05"), "day09/a.py": script.format("09")})
    user.write("day10/a.py", script.format("10"))
    for day in (9, 10):  # Nothing has confirmed where their answers stand.
        assert on_another_input(user, day, code=1) == [None, None]
    user.write("day10/a.toml", PARCELS_EXAMPLE)
    user.aoc("submit")
    assert site.paths("/answer") == [f"/{YEAR}/day/10/answer"]
    user.write("day10/a.py", script.format("10") + "\nprint(len(w))")
    assert "cannot tell" not in user.aoc("run --examples-only", code=1) and len(site.posts()) == 1


def test_adopting_again_adds_days_and_keeps_edits(user):
    adopt(user, {"day5.py": READ + PRINT, "day6.py": READ + SOLVE + "print(sum(w))"})
    edited = user.read("sleigh-recipes.toml").replace('"{python} {file}"', '"{python} -B {file}"  # Mine', 1)
    user.write("sleigh-recipes.toml", edited.replace("\n", "\r\n").encode("utf-8-sig"))
    adopt(user, {"day6.py": READ + PRINT, "day7.py": READ + PRINT})
    text = (user.root / "sleigh-recipes.toml").read_text("utf-8-sig")
    pattern, *exceptions = tomllib.loads(text)["recipe"]
    assert pattern["run"] == "{python} -B {file}" and "# Mine" in text
    assert [each["day"] for each in exceptions] == [6, 7]
    assert "nothing new" in adopt(user, {})


def test_an_adopted_day_is_watched_timed_compared_and_shrunk(user):
    adopt(user, {"5a.py": READ + SOLVE + "print(sum(w))", "5b.py": READ + SOLVE + "print(max(w))"})
    assert all(row["seconds"] for row in user.rows("bench --budget 0.1"))
    terminal = user.terminal("watch")
    terminal.expect("300(?s:.*)Watching")
    user.write("5a.py", READ + SOLVE + "print(sum(w) + (200 in w))")
    terminal.expect("601(?s:.*)Watching")
    learnt = user.read("sleigh-recipes.toml")
    user.write("sleigh-recipes.toml", learnt.replace("{answer}", "X{answer}"))
    terminal.expect("cannot find the answer")
    user.write("sleigh-recipes.toml", learnt)
    user.day(year=YEAR, day=5, folder=user.install("friend"))
    assert "differs" in user.aoc("compare", code=1)
    user.aoc("shrink --output cut.txt", code=1)
    assert user.read("cut.txt") == "200\n"


def test_a_bad_recipe_is_named(user):
    adopt(user, {"day5.py": READ + PRINT})
    learnt = user.read("sleigh-recipes.toml")
    slips = {"run =": "walk =", "{answer}": "answer", "day{day}.py": "../day{day}.py", "nth = 1": "nth = 0"}
    for right, wrong in slips.items():
        user.write("sleigh-recipes.toml", learnt.replace(right, wrong))
        assert "sleigh-recipes.toml, recipe 1" in user.aoc("run", code=2), wrong


def test_days_share_one_recipe_and_later_days_join_it(user):
    printing = "part = sys.argv[-1]\nprint('Answer:', max(w) if part == '2' else sum(w))"
    script = "import sys\n" + READ + SOLVE + printing
    adopt(user, {f"{YEAR}/day0{day}.py": script for day in (1, 2)} | {f"{YEAR}/day04.py": READ + PRINT})
    pattern, exception = recipes(user)
    assert (pattern["file"], pattern["run"]) == ("{year}/day{day:02}.py", "{python} {file} {part}")
    assert (pattern["confirmed"], exception["day"]) == ({str(YEAR): [1, 2]}, 4)
    user.write(f"{YEAR}/day03.py", script)
    user.aoc(f"fetch {YEAR} 3")
    assert user.answers(f"run {YEAR} 3") == ["600", "300"]
    adopt(user, {})
    assert [each.get("confirmed") for each in recipes(user)] == [{str(YEAR): [1, 2, 3]}, None]


def test_in_a_later_file_only_a_labelled_answer_is_sure(user, site):
    adopt(user, {"day5.py": READ + PRINT})
    user.write("day9.py", READ + SOLVE + "print(len(w))\nprint(sum(w))")
    site.articles[YEAR, 9] = ("<p>There is no example.</p>",) * 2
    assert "debug print" in user.aoc(f"submit {YEAR} 9", code=1)
    user.write("day9.py", READ + SOLVE + "print(len(w))\nprint('Part 1:', sum(w))")
    user.aoc(f"submit {YEAR} 9")
    assert site.posts() == [("1", "600")]


def test_an_example_confirms_only_an_answer_in_the_same_position_as_its_own(user, site):
    adopt(user, {"day5.py": READ + PRINT})
    user.write("day9.toml", PARCELS_EXAMPLE)
    user.write("day9.py", READ + SOLVE + "if 200 in w: print(200)\nprint(sum(w))")
    assert "line 1 of the 2" in user.aoc(f"submit {YEAR} 9", code=1)
    user.write("day9.py", READ + SOLVE + "print(sum(w))")
    user.aoc(f"submit {YEAR} 9")
    assert site.posts() == [("1", "600")]


@pytest.mark.parametrize(("before", "is_sent"), [("", False), ("for n in w: print(n + 1)\n", True)])
def test_an_example_confirms_an_answer_only_among_lines_like_its_own(user, site, before, is_sent):
    adopt(user, {"day5.py": READ + PRINT})
    site.stars[YEAR, 9] = 1
    user.write("day9.toml", PARCELS_EXAMPLE)
    after = "" if is_sent else "\nif 200 in w: print(200)"
    user.write("day9.py", f"{READ}{SOLVE}{before}print(sum(w))\nprint(max(w)){after}")
    user.aoc(f"submit {YEAR} 9", code=not is_sent)
    assert site.posts() == [("2", "300")] * is_sent


def test_an_unsolved_day_that_names_its_input_differently_gets_a_recipe_of_its_own(user):
    need_tool("node")
    script = "const w = require('fs').readFileSync('%s', 'utf8').trim().split('\\n').map(Number)\n"
    script += "console.log(w.reduce((a, b) => a + b))\nconsole.log(Math.max(...w))"
    adopt(user, {"day5.js": script % "day5.txt"})
    adopt(user, {"day9.js": script % "input9.txt"})
    user.write("day9.toml", PARCELS_EXAMPLE)
    assert user.answers(f"run {YEAR} 9") == ["42", "600", "23", "300"]


FORMAT_1 = """
    format = 1

    [[recipe]]
    year = 2026
    day = 5
    file = "2026/day05.py"
    run = "{python} {file} --edition 2026 5"
    input = ["2026/in/05.txt"]
    folder = "2026"
    part1 = { line = "{answer}", nth = 1, of = 2 }
    part2 = { line = "{answer}", nth = 2, of = 2 }
"""


def test_recipes_of_the_first_format_run_and_serve_later_files(user):
    script = "import sys\nassert sys.argv[2:] == ['2026', '5']\ntext = open('in/{}.txt').read()" + PRINT
    user.write("pyproject.toml", "[tool.sleigh]\nrecipes = 'sleigh-recipes.toml'")
    user.write("sleigh-recipes.toml", FORMAT_1)
    user.write("2026/day05.py", script.format("05"))
    user.write("2025/day06.py", script.format("06"))
    user.write("2025/day06.toml", PARCELS_EXAMPLE)
    upgraded = dedent(FORMAT_1).lstrip().replace("format = 1", "format = 2")
    for _ in range(2):
        assert on_another_input(user) == ["1024", "1000"]
        assert user.answers("run 2025 6") == ["42", "600", "23", "300"]
        adopt(user, {"2026/day07.py": READ + PRINT})
        assert user.read("sleigh-recipes.toml").startswith(upgraded)


def test_two_crates_of_one_name_keep_their_own_programs(user, site):
    need_tool("cargo")
    site.answers[YEAR, 6] = ("601", "300")
    main = RUST.format("std::io::read_to_string(std::io::stdin()).unwrap()")
    old = FORMAT_1.partition("[[recipe]]")[0]
    for day, code in ((5, main), (6, main.replace("sum::<u64>()", "sum::<u64>() + 1"))):
        user.write(f"day0{day}/Cargo.toml", CARGO)
        user.write(f"day0{day}/src/main.rs", code)
        old += f"""
            [[recipe]]
            year = {YEAR}
            day = {day}
            file = "day0{day}/src/main.rs"
            build = "cargo install --quiet --path {{root}}/day0{day} --bin x --root {{out}}"
            run = "{{out}}/bin/x"
            part1 = "{{answer}} and {{n}}"
        """
    adopt(user, {})
    for text in (user.read("sleigh-recipes.toml"), old):
        user.write("sleigh-recipes.toml", text)
        assert [on_another_input(user, day)[0] for day in (5, 6, 5)] == ["1024", "1025", "1024"]


def test_learning_again_keeps_the_users_comments(user):
    adopt(user, {"5.py": "print(1 / 0)", "6.py": "print(1 / 0)"}, code=1)
    head = f"[[recipe]]\nyear = {YEAR}\nday = 6"
    user.write("sleigh-recipes.toml", user.read("sleigh-recipes.toml").replace(head, f"# Mine\n{head}"))
    adopt(user, {"5.py": READ + PRINT})
    assert "# Mine" in user.read("sleigh-recipes.toml") and on_another_input(user) == ["1024", "1000"]


def test_a_new_day_in_an_adopted_repository_follows_its_pattern(user):
    adopt(user, {"day05/a.py": READ + PRINT})
    assert "Wrote day09/a.py" in user.aoc(f"new {YEAR} 9")
    assert not (user.root / "solutions").exists()


@pytest.mark.parametrize("old", ["day5.py", "5-parcels.py"], ids=["by a pattern", "by its own recipe"])
def test_a_renamed_file_is_adopted_again(user, old):
    adopt(user, {old: READ + PRINT, "6-sacks.py": READ + PRINT})
    (user.root / old).rename(user.root / "05_new.py")
    assert "1 of 1 day adopted" in adopt(user, {})
    assert on_another_input(user) == ["1024", "1000"]


def test_a_later_file_gets_the_input_once_and_no_blank_last_line_changes_its_answer(user, site):
    adopt(user, {"day5.py": READ + PRINT})
    user.write("primes.txt", "2\n3\n")
    user.write("day9.py", f"p = open('primes.txt').read().split()\n{READ}{SOLVE}print('Part 1:', len(p + w))")
    assert user.answers(f"run {YEAR} 9 --part 1") == ["5"]
    user.write("day9.py", READ + "\nprint('Part 1:', len(text.split('\\n')))")
    assert "final newline" in user.aoc(f"submit {YEAR} 9", code=1) and not site.posts()
