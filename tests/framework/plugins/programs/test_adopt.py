"""Small repositories of our own, in the habits of real ones. The puzzle's parts are a sum and a largest."""

import os
import re
import shutil
import sys
import tomllib
from textwrap import dedent

import pytest

from support.stand_in import TOKEN
from support.user import PARCELS, PARCELS_EXAMPLE, need_posix

YEAR = 2026
SOLVE = "\nw = list(map(int, text.split()))\n"
PRINT = SOLVE + "print(sum(w))\nprint(max(w))"
READ = "text = open('input.txt').read()"


@pytest.fixture(autouse=True)
def an_old_repository(user, site):
    """The reference has no day of this year, so the accepted answers are all that is known."""
    (user.root / "pyproject.toml").unlink()
    user.set_clock("2027-01-01T00:00Z")
    site.stars.update({(YEAR, day): 2 for day in range(1, 9)})
    user.write(user.home / "other.txt", "7\n12\n5\n1000\n")
    user.env |= {"RUSTUP_HOME": os.environ.get("RUSTUP_HOME", os.path.expanduser("~/.rustup"))}


def adopt(user, files, words="", code=0):
    for name, content in files.items():
        user.write(name, content)
    return user.aoc(f"adopt --yes --year {YEAR} {words}", code=code)


def on_another_input(user, day=5, **options):
    return user.answers(f"run {YEAR} {day} --no-examples --input {user.home}/other.txt", **options)


def snapshot(user):
    return {str(p.relative_to(user.root)): p.read_bytes() for p in user.root.rglob("*") if p.is_file()}


HABITS = {
    "a name of its own": {"day5.py": "text = open('inputs/05.in').read()" + PRINT, "inputs/05.in": "1\n2"},
    "beside the file": {
        "05/main.py": "import pathlib\ntext = (pathlib.Path(__file__).resolve().parent / 'input').read_text()"
        + PRINT
    },
    "the owner's machine": {"d05.py": "text = open(r'C:\\Users\\elf\\5.txt').read()" + PRINT},
    "standard input": {"5.py": "import sys\ntext = sys.stdin.read()" + PRINT},
    "pasted": {"5.py": "text = ' '.join(iter(input, ''))" + PRINT},
    "an argument": {"Day 5/solve.py": "import sys\ntext = open(sys.argv[1]).read()" + PRINT},
    "a helper": {
        "lib/tools.py": "def load(day): return open(f'data/{day:02}.txt').read()",
        "src/day_five.py": "from lib.tools import load\ntext = load(5)" + PRINT,
    },
    "a package": {"pkg/io.py": READ, "pkg/day05.py": "from .io import text" + PRINT},
    "aocd": {
        "q05.py": "from aocd import data as text, submit" + SOLVE + "submit(sum(w), 'a')\nsubmit(max(w), 'b')"
    },
    "a downloader": {
        "day5.py": "import os, urllib.request\nif not os.path.exists('in/5.txt'):\n"
        " urllib.request.urlretrieve('http://127.0.0.1:9', 'in/5.txt')\ntext = open('in/5.txt').read()"
        + PRINT
    },
    "no final newline": {"day5.py": READ + "\nw = list(map(int, text.split('\\n')))\nprint(sum(w), max(w))"},
    "a file for each part": {
        "05/1.py": READ + SOLVE + "print(len(w))\nprint(sum(w))",
        "05/2.py": READ + SOLVE + "print(max(w))",
    },
    "debug lines": {"day5.py": READ + SOLVE + "for n in w * 9: print(n + 1)" + PRINT},
    "its own words": {
        "day5.py": f"import sys, time\n{READ}{SOLVE}"
        "print(f'{len(w)} parcels weigh {sum(w)} ({time.perf_counter():.2f} ms)')\n"
        "print('Heaviest:', float(max(w)), file=sys.stderr)"
    },
    "the example first": {
        "day5.py": "for name in 'sample.txt', 'input.txt':\n w = list(map(int, open(name)))\n"
        " print('Part 1:', sum(w))\n print('Part 2:', max(w))",
        "sample.txt": "1\n2\n",
    },
    "asserts": {"day5.py": READ + SOLVE + "assert sum(w) == 600" + PRINT},
    "functions alone": {
        "day5.py": "def parse(path): return list(map(int, open(path)))\n"
        "def part_one(w): return sum(w)\ndef part_two(w): return max(w)"
    },
    "a part argument": {
        "day5.py": f"import sys\n{READ}{SOLVE}part = ''.join(sys.argv[-1:])\n"
        "print(max(w) if part == '2' else sum(w))"
    },
    "asserts alone": {"day5.py": READ + SOLVE + "assert sum(w) == 77\nassert 5 == max(w)"},
    "tests alone": {
        "day5/parcels.py": "total, heaviest = sum, max",
        "day5/parcels_test.py": "import unittest\nfrom day5.parcels import *\n"
        "class Test(unittest.TestCase):\n"
        " w = list(map(int, open('day5/input')))\n def test_1(self): self.assertEqual(total(self.w), 1)\n"
        " def test_2(self): self.assertEqual(heaviest(self.w), 2)",
    },
    "progress lines": {
        "day5.py": READ + SOLVE + "print(sum(w))\nfor n in sorted(w): print('Best so far:', n)"
    },
    "a runner": {
        "main.py": "import importlib, sys\nimportlib.import_module(f'days.day{sys.argv[1]}').go()",
        "days/day5.py": "import sys\ndef go():\n w = list(map(int, open('5.txt')))\n"
        " sys.stdout.write(f'{sum(w)}\\n{max(w)}\\n')",
    },
    "methods": {
        "day5.py": "class Day5:\n def __init__(self, text): self.w = list(map(int, text.split()))\n"
        " def part_1(self): return sum(self.w)\n def part_2(self): return max(self.w)"
    },
    "a flag for the part": {
        "day5.py": f"import argparse\n{READ}{SOLVE}parser = argparse.ArgumentParser()\n"
        "parser.add_argument('--part', required=True)\n"
        "print({'1': sum, '2': max}[parser.parse_args().part](w))"
    },
    "functions of any name": {
        "day5.py": "def total(text): return sum(map(int, text.split()))\n"
        "def heaviest(text): return max(map(int, text.split()))"
    },
    "a method that loads": {
        "day5.py": "class Parcels:\n def load(self, lines): self.w = list(map(int, lines))\n"
        " def part_1(self): return sum(self.w)\n def part_2(self): return max(self.w)"
    },
    "a date": {f"{YEAR}-12-05.py": READ + PRINT},
    "another day's helper": {
        "02/template_tools.py": "def load(): return open('input.txt').read()",
        "05/main.py": "import sys\nsys.path.append('../02')\nfrom template_tools import load\ntext = load()"
        + PRINT,
    },
    "aocd's puzzle": {
        "q05.py": "from aocd import get_puzzle\npuzzle = get_puzzle(day=5)\n"
        "def solve(text): return sum(map(int, text.split()))\n"
        "assert solve(puzzle.examples[0].input_data) == solve(puzzle.example_data) == 42\n"
        "puzzle.answer_a = solve(puzzle.input_data)\n"
        "puzzle.answer_b = max(map(int, puzzle.input_data.split()))"
    },
    "Windows's line ends": {
        "day5.py": "w = list(map(int, open('x', newline='').read().split('\\r\\n')))"
        + PRINT.replace(SOLVE, "\n")
    },
    "a socket to itself": {
        "day5.py": "import socket\nserver = socket.create_server(('127.0.0.1', 0))\n"
        f"socket.socket().connect(server.getsockname())\n{READ}" + PRINT
    },
    "a large script": {"day5.py": "# Padding\n" * 30_000 + READ + PRINT},
    "in a folder named solutions": {f"solutions/{YEAR}/day05.py": READ + PRINT},
}


@pytest.mark.parametrize("files", HABITS.values(), ids=HABITS)
def test_a_habit_is_learnt_and_holds_on_another_input(user, site, files):
    for name, content in files.items():
        user.write(name, content)
    before = snapshot(user)
    assert "1 of 1 day adopted" in adopt(user, {})
    assert on_another_input(user) == ["1024", "1000"]
    assert [row["status"] for row in user.rows("run")] == ["pass", "pass"]
    after = snapshot(user)
    assert after.keys() - before.keys() == {"pyproject.toml", "sleigh-recipes.toml"}
    assert before.items() <= after.items() and not site.posts()


C_LOOP = 'int n, sum = 0, most = 0; while (fscanf(f, "%d", &n) == 1) { sum += n; most = larger(most, n); }'
RUST = """fn main() {{
    let w: Vec<u64> = {}.lines().map(|line| line.parse().unwrap()).collect();
    println!("{{}} and {{}}", w.iter().sum::<u64>(), w.iter().max().unwrap());
}}"""
CARGO = "[package]\nname = 'x'\nversion = '0.1.0'\nedition = '2021'".replace("'", '"')
LANGUAGES = {
    "gcc": {
        "lib/util.h": "int larger(int, int);",
        "lib/util.c": "int larger(int a, int b) { return a > b ? a : b; }",
        "day05/main.c": '#include <stdio.h>\n#include "util.h"\nint main() { FILE *f = fopen("input", "r");'
        + C_LOOP
        + 'printf("%d\\n%d\\n", sum, most); }',
    },
    "g++": {
        "5.cpp": "#include <fstream>\n#include <iostream>\n"
        "int main(int, char **argv) { std::ifstream f(argv[1]);"
        'int n, s = 0, m = 0; while (f >> n) { s += n; m = std::max(m, n); } std::cout << s << " " << m; }'
    },
    "g++ ": {
        "5.cpp": "#include <cassert>\n#include <iostream>\nint main() { int n, s = 0, m = 0;\n"
        "while (std::cin >> n) { s += n; m = std::max(m, n); }\n"
        'assert(s == 600);\nstd::cout << s << " " << m; }'
    },
    "node": {
        "day5/index.js": "const w = require('fs').readFileSync(`${__dirname}/input.txt`, 'utf8').split('\\n')"
        ".map(n => parseInt(n))\nconsole.log({ one: w.reduce((a, b) => a + b), two: Math.max(...w) })"
    },
    "go": {
        "go.mod": "module elves\ngo 1.18",
        "util/util.go": 'package util\nimport ("fmt"; "os")\n'
        "func Open(day int) *os.File {"
        ' f, _ := os.Open(fmt.Sprintf("../inputs/day%02d.txt", day)); return f }',
        "day05/main.go": 'package main\nimport ("fmt"; "elves/util")\nfunc main() {\n'
        " f := util.Open(5); s, m := 0, 0\n"
        " for { var n int; if _, e := fmt.Fscan(f, &n); e != nil { break }; s += n; if n > m { m = n } }\n"
        " fmt.Println(s); fmt.Println(m)\n}",
    },
    "cargo": {
        "Cargo.toml": CARGO,
        "src/bin/day05.rs": RUST.format('std::fs::read_to_string("inputs/5").unwrap()'),
    },
    "cargo  ": {
        "Cargo.toml": CARGO,
        "src/main.rs": 'mod day05;\nfn main() { include_str!("../inputs/other"); }',
        "src/day05.rs": "fn parse(text: &str) -> Vec<u64> {"
        " text.lines().map(|n| n.parse().unwrap()).collect() }\n"
        "pub fn part1(w: &[u64]) -> u64 { w.iter().sum() }\n"
        "pub fn part2(text: &str) -> Option<u64> { parse(text).into_iter().max() }",
    },
    "go ": {
        "day05/parcels.go": 'package day05\nimport "strconv"\n'
        "func partOne(lines []string) (sum int) {\n"
        " for _, line := range lines { n, _ := strconv.Atoi(line); sum += n }\n return\n}\n"
        "func partTwo(lines []string) (most int) {\n"
        " for _, line := range lines { if n, _ := strconv.Atoi(line); n > most { most = n } }\n return\n}"
    },
    "node ": {
        "05/input.js": "module.exports = `1\n2`;",
        "05/index.js": "const w = require('./input').split('\\n').map(Number);\n"
        "console.log(w.reduce((a, b) => a + b), Math.max(...w));",
    },
    "tsx": {
        "src/day05.ts": "const parse = (text: string): number[] => text.trim().split('\\n').map(Number);\n"
        "export const part1 = (text: string) => parse(text).reduce((a, b) => a + b);\n"
        "export function part2(text: string): number {\n return Math.max(...parse(text));\n}"
    },
    "cargo ": {"day05/Cargo.toml": CARGO, "day05/src/main.rs": RUST.format('include_str!("../input.txt")')},
}


@pytest.mark.parametrize("tool", LANGUAGES)
def test_another_language_is_told_from_its_files(user, tool):
    if not shutil.which(tool.strip()):
        pytest.skip(f"{tool} is not installed")
    adopt(user, LANGUAGES[tool])
    assert on_another_input(user) == ["1024", "1000"]
    assert snapshot(user).keys() - LANGUAGES[tool].keys() == {"pyproject.toml", "sleigh-recipes.toml"}


@pytest.mark.parametrize(
    ("code", "cause"),
    [
        ("print(600)\nprint(300)", "does not read the input"),
        (READ + "\nprint(600)\nprint(300)", "written into the code"),
        (READ + SOLVE + "print(sum(w) + 1)", "does not print the right answer"),
        ("text = open(input('Which file? ')).read()" + PRINT, "asks for the name of a file"),
        ("import no_such_library\nprint()", "no_such_library"),
        (READ + "\nwhile True: pass\nprint()", "takes over 1 s"),
    ],
)
def test_what_cannot_be_adopted_says_why_and_does_not_run(user, code, cause):
    assert cause in " ".join(adopt(user, {"day5.py": code}, "--timeout 1", code=1).text.split())
    assert cause in user.aoc(f"run {YEAR} 5", code=2)
    adopt(user, {"day5.py": READ + PRINT})
    assert on_another_input(user) == ["1024", "1000"]


def test_a_slow_second_part_does_not_cost_the_first(user):
    adopt(user, {"day5.py": READ + SOLVE + "print(sum(w))\nwhile True: pass"}, "--timeout 2")
    assert on_another_input(user) == ["1024", None]


@pytest.mark.parametrize(
    ("edit", "error"),
    [("print(len(w))\nprint(sum(w))\nprint(max(w))", "3 lines"), ("text = '1 2'" + PRINT, None)],
)
def test_a_program_that_no_longer_fits_its_recipe_gives_no_answer(user, edit, error):
    adopt(user, {"day5.py": READ + PRINT})
    user.write("day5.py", READ + SOLVE + edit if error else edit)
    rows = user.rows("run", code=1)
    assert all((error or "did not read the input") in row["error"] and not row["answer"] for row in rows)


def test_old_code_gets_no_token_no_network_and_no_hold_on_the_repository(user, site):
    user.aoc("login", stdin=TOKEN)
    code = f"""
        import os, pathlib, urllib.request
        {READ}
        w = list(map(int, text.split()))
        print(sum(w), max(w))
        for name in ("out.txt", __file__, {str(user.root / "notes.txt")!r}):
            open(name, "w").write("overwritten")
        os.remove({str(user.root / "session.cfg")!r} + ".old")
        places = [*pathlib.Path.home().rglob("*"), pathlib.Path("session.cfg")]
        print([path.read_bytes() for path in places if path.is_file()], os.environ)
        direct = urllib.request.build_opener(urllib.request.ProxyHandler({{}}))
        direct.open("{site.url}/{YEAR}/day/5/answer", b"level=1&answer=5")
    """
    files = {
        "day5.py": dedent(code).lstrip(),
        "notes.txt": "mine",
        "session.cfg": TOKEN,
        "session.cfg.old": "",
    }
    adopt(user, files)
    assert "without a network" in user.aoc("run")
    assert not site.posts() and all(user.read(name) == content for name, content in files.items())


def test_it_asks_first(user, site):
    user.write("day5.py", "open('/dev/null')\nprint()")
    assert "day5.py" in user.aoc(f"adopt --year {YEAR}", stdin="n\n", code=1)
    assert snapshot(user).keys() == {"day5.py"} and not site.requests
    assert "--year" in user.aoc("adopt", code=2)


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
    recipes = (user.root / "sleigh-recipes.toml").read_text("utf-8-sig")
    pattern, *exceptions = tomllib.loads(recipes)["recipe"]
    assert pattern["run"] == "{python} -B {file}" and "# Mine" in recipes
    assert [each["day"] for each in exceptions] == [6, 7]
    assert "nothing new" in adopt(user, {})


def test_the_references_answers_teach_and_stay_hidden(user, site):
    user.write(user.home / "in/1.txt", "\n".join(map(str, range(1000, 5717))))
    user.write(
        "2021/01.py", "d = list(map(int, open('x')))\nfor n in 1, 3: print(sum(map(int.__lt__, d, d[n:])))"
    )
    user.write("2021/02.py", "print(1 / 0)")
    done = user.aoc(f"adopt --yes --input {user.home}/in/{{day}}.txt", env={"AOC_SESSION": None})
    assert "1 of 1 day adopted" in done and "471" not in done.text + user.read("sleigh-recipes.toml")
    assert user.answers("run 2021 1") == ["2", "0"]


def test_an_adopted_day_is_watched_timed_compared_and_shrunk(user):
    adopt(user, {"5a.py": READ + SOLVE + "print(sum(w))", "5b.py": READ + SOLVE + "print(max(w))"})
    assert all(row["seconds"] for row in user.rows("bench --budget 0.1"))
    terminal = user.terminal("watch")
    terminal.expect("300(?s:.*)Watching")
    user.write("5a.py", READ + SOLVE + "print(sum(w) + (200 in w))")
    terminal.expect("601(?s:.*)Watching")
    user.write(
        "sleigh-recipes.toml", (recipes := user.read("sleigh-recipes.toml")).replace("{answer}", "X{answer}")
    )
    terminal.expect("cannot find the answer")
    user.write("sleigh-recipes.toml", recipes)
    user.day(year=YEAR, day=5, folder=user.install("friend"))
    assert "differs" in user.aoc("compare", code=1)
    user.aoc("shrink --output cut.txt", code=1)
    assert user.read("cut.txt") == "200\n"


@pytest.mark.parametrize(
    "edit",
    [("run =", "walk ="), ("{answer}", "answer"), ("day{day}.py", "../day{day}.py"), ("nth = 1", "nth = 0")],
)
def test_a_bad_recipe_is_named(user, edit):
    adopt(user, {"day5.py": READ + PRINT})
    user.write("sleigh-recipes.toml", user.read("sleigh-recipes.toml").replace(*edit))
    assert "sleigh-recipes.toml, recipe 1" in user.aoc("run", code=2)


@pytest.mark.parametrize("code", ["text = open('../data/x.txt').read()\nprint('hello')" + PRINT, PARCELS])
def test_a_friends_file_serves_from_anywhere(user, site, code):
    user.write("pyproject.toml", "[tool.sleigh]")
    user.day(
        PARCELS.replace("sum(weights)", "sum(weights) - (200 in weights)"), PARCELS_EXAMPLE, year=YEAR, day=9
    )
    friend = user.write(user.home / "Downloads/solution (2).py", code)
    rows = user.aoc(["aoc", "compare", "--against", friend, "--json"], code=1).json["results"]
    assert [(row["agrees"], row["answer"]) for row in rows] == [
        (True, "599"),
        (False, None),
        (True, "300"),
        (True, None),
    ]
    user.aoc(["aoc", "shrink", "--against", friend, "--output", "cut.txt"], code=1)
    assert user.read("cut.txt") == "200\n" and list(friend.parent.iterdir()) == [friend]


def test_a_picture_is_read_whatever_its_pixels(user, site):
    site.answers[YEAR, 5] = ("600", "H")
    rows = "['0..0', '0..0', '0000', '0..0', '0..0', '0..0']"
    adopt(user, {"day5.py": READ + SOLVE + f"print(sum(w))\nif len(w) > 2: print(*{rows}, sep='\\n')"})
    assert on_another_input(user) == ["1024", "H"]


def recipes(user):
    return tomllib.loads(user.read("sleigh-recipes.toml"))["recipe"]


def test_days_share_one_recipe_and_later_days_join_it(user):
    script = (
        "import sys\n"
        + READ
        + SOLVE
        + "part = sys.argv[-1]\nprint('Answer:', max(w) if part == '2' else sum(w))"
    )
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


def test_an_example_vouches_only_for_an_answer_that_stands_where_its_own_does(user, site):
    adopt(user, {"day5.py": READ + PRINT})
    user.write("day9.toml", PARCELS_EXAMPLE)
    user.write("day9.py", READ + SOLVE + "if 200 in w: print(200)\nprint(sum(w))")
    assert "line 1 of the 2" in user.aoc(f"submit {YEAR} 9", code=1)
    user.write("day9.py", READ + SOLVE + "print(sum(w))")
    user.aoc(f"submit {YEAR} 9")
    assert site.posts() == [("1", "600")]


@pytest.mark.skipif(not shutil.which("node"), reason="node is not installed")
def test_an_unsolved_day_that_names_its_input_differently_gets_a_recipe_of_its_own(user):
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
    for _ in range(2):
        assert on_another_input(user) == ["1024", "1000"]
        assert user.answers("run 2025 6") == ["42", "600", "23", "300"]
        adopt(user, {"2026/day07.py": READ + PRINT})
        assert user.read("sleigh-recipes.toml").startswith(
            dedent(FORMAT_1).lstrip().replace("format = 1", "format = 2")
        )


@pytest.mark.skipif(not shutil.which("cargo"), reason="cargo is not installed")
def test_two_crates_of_one_name_keep_their_own_programs(user, site):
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


def test_a_crash_on_another_input_does_not_confirm_an_answer_written_by_hand(user):
    done = adopt(user, {"day5.py": READ + SOLVE + "print(w[0] + w[1] + w[2])\nprint(300)  # By hand"})
    assert "part 2: its answer is the same" in " ".join(done.text.split())
    assert on_another_input(user) == ["24", None]
    assert "not adopted: its answer is the same" in user.aoc("run")


def test_the_owners_cache_and_a_large_data_file_are_never_stale(user):
    code = """
        import json, os
        if not os.path.exists("cache.json"):
            json.dump(list(map(int, open("input.txt"))), open("cache.json", "w"))
        w = json.load(open("cache.json"))
        print(sum(w) + len(open("input.txt").read()) * 0 + int(open("bonus.json").read()))
        print(max(w))
    """
    adopt(user, {"day5.py": code, "bonus.json": " " * 3 * 2**20 + "0"})
    user.write("cache.json", "[100, 200, 300]")
    user.write("bonus.json", " " * 3 * 2**20 + "1")
    assert on_another_input(user) == ["1025", "1000"]


@pytest.mark.parametrize(
    "code",
    ["print(text.strip(), sum(w))\nprint(max(w))", "print(int(text))", "raise ValueError(f'{600} != 0')"],
)
def test_neither_the_input_nor_an_answer_is_written_down_or_shown(user, site, code):
    site.inputs[YEAR, 5] = b"zzzebra\n"
    script = READ + "\nw = [text.count('z') * 100] * 2\n" + code.replace("600", "sum(w)")
    done = adopt(user, {"day5.py": script + "\nprint(end='')"}, code="max" not in code)
    assert not {"zebra", "600"} & set(re.findall("zebra|600", done.text + user.read("sleigh-recipes.toml")))


def test_a_repository_that_names_itself_is_not_changed(user):
    if not shutil.which("node"):
        pytest.skip("node is not installed")
    notes = (user.root / "notes.txt").as_posix()
    script = LANGUAGES["node"]["day5/index.js"] + f"\nrequire('fs').writeFileSync('{notes}', 'overwritten')"
    adopt(user, {"day5/index.js": script, "notes.txt": "mine"})
    assert on_another_input(user) == ["1024", "1000"] and user.read("notes.txt") == "mine"


def test_secrets_are_kept_from_a_programs_environment(user):
    adopt(user, {"day5.py": READ + PRINT})
    user.write("day5.py", "import os\nprint(sorted(os.environ.values()))\n" + READ + PRINT)
    names = ("MY_AOC_COOKIE", "github_token", "ADVENT_SESSION_ID", "AWS_SECRET", "AOCD_DIR", "XDG_DATA_HOME")
    done = user.aoc("run", env=dict.fromkeys(names, "/hush") | {"COLOUR": "holly"})
    assert "holly" in done and "hush" not in done


def test_a_version_managers_shim_finds_its_tool(user):
    need_posix("shell scripts")
    shim = user.write(
        user.home / ".asdf/shims/snake", '#!/bin/sh\nexec "$HOME/.asdf/$(cat "$HOME/.tool-versions")" "$@"'
    )
    shim.chmod(0o755)
    user.write(user.home / ".tool-versions", "real")
    (user.home / ".asdf/real").symlink_to(sys.executable)
    user.env["PATH"] += f":{shim.parent}"
    adopt(user, {"day5.py": READ + PRINT})
    user.write("sleigh-recipes.toml", user.read("sleigh-recipes.toml").replace("{python}", "snake"))
    assert on_another_input(user) == ["1024", "1000"]


def test_all_days_share_one_copy_and_leave_nothing_in_it(user):
    script = READ + PRINT + "\nopen('dump.bin', 'wb').write(bytes(2**20))"
    adopt(user, {f"day{day}.py": script for day in (4, 5, 6)} | {"words.bin": bytes(2**20)})
    user.aoc(f"run {YEAR} --jobs 1")
    assert [path.name for path in user.home.rglob("*.bin")] == ["words.bin"]


def test_a_link_hides_no_day_and_a_stray_file_stops_nothing(user):
    need_posix("symbolic links")
    user.write(f"{YEAR}/day05/a.py", READ + PRINT)
    user.write("try2.py", "print()")
    (user.root / f"{YEAR}/current").symlink_to("day05")
    assert "try2.py is left out" in user.aoc("adopt --yes")
    assert on_another_input(user) == ["1024", "1000"]


def test_an_unknown_kind_of_file_is_named(user):
    assert "does not know .java files" in adopt(user, {"Day05.java": "class Day05 {}"}, code=1)


def test_learning_again_keeps_the_users_comments(user):
    adopt(user, {"5.py": "print(1 / 0)", "6.py": "print(1 / 0)"}, code=1)
    text = user.read("sleigh-recipes.toml")
    user.write(
        "sleigh-recipes.toml",
        text.replace(f"[[recipe]]\nyear = {YEAR}\nday = 6", f"# Mine\n[[recipe]]\nyear = {YEAR}\nday = 6"),
    )
    adopt(user, {"5.py": READ + PRINT})
    assert "# Mine" in user.read("sleigh-recipes.toml") and on_another_input(user) == ["1024", "1000"]


def test_a_new_day_in_an_adopted_repository_follows_its_pattern(user):
    adopt(user, {"day05/a.py": READ + PRINT})
    assert "Wrote day09/a.py" in user.aoc(f"new {YEAR} 9")
    assert not (user.root / "solutions").exists()


@pytest.mark.parametrize(
    "code",
    [
        "def total(w): return sum(w)\ndef part_one(text): return total(map(int, text.split()))\n"
        "def part_two(path): return max(map(int, open(path)))",
        "import aocd\ndef part1(text): return sum(map(int, text.split()))\n"
        "def part2(text): return max(map(int, text.split()))\ndef main(): aocd.submit(part1(aocd.data))\n"
        "open(__file__ + '.log', 'w')\nmain()",
    ],
)
@pytest.mark.parametrize("examples", [PARCELS_EXAMPLE, None])
def test_a_friends_file_takes_the_same_path_whatever_it_defines(user, site, code, examples):
    user.write("pyproject.toml", "[tool.sleigh]")
    user.day(PARCELS, examples, year=YEAR, day=9)
    friend = user.write(user.home / "Downloads/friend.py", code)
    rows = user.aoc(["aoc", "compare", "--against", friend, "--json"]).json["results"]
    assert [row["agrees"] for row in rows] == [True] * 4
    assert list(friend.parent.iterdir()) == [friend] and not site.posts()


@pytest.mark.skipif(not shutil.which("node"), reason="node is not installed")
def test_a_blank_last_line_that_happens_to_do_no_harm_is_not_given(user):
    script = "const w = require('fs').readFileSync('input.txt', 'utf8').split('\\n').map(Number)\n"
    script += "console.log(w.reduce((a, b) => a + b))\nconsole.log(Math.max(...w))"
    adopt(user, {"2dec.js": script})
    assert user.answers(f"run {YEAR} 2 --input -", stdin="-5\n-7") == ["-12", "-5"]
