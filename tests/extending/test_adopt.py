"""Small repositories of our own, in the habits of real ones. The puzzle's parts are a sum and a largest."""

import os
import shutil
import tomllib
from textwrap import dedent

import pytest

from support.stand_in import TOKEN
from support.user import PARCELS, PARCELS_EXAMPLE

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
        ("import no_such_library\nprint()", "no_such_library"),
        (READ + "\nwhile True: pass\nprint()", "takes over 1 s"),
    ],
)
def test_what_cannot_be_adopted_says_why_and_does_not_run(user, code, cause):
    assert cause in " ".join(adopt(user, {"day5.py": code}, "--timeout 1", code=1).text.split())
    assert "no solution" in user.aoc(f"run {YEAR} 5", code=2)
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
    for day in (9, 10):
        assert on_another_input(user, day) == ["1024", "1000"]
    user.aoc("submit")
    assert site.paths("/answer") == [f"/{YEAR}/day/10/answer"]
    user.write("day10/a.py", script.format("10") + "\nprint(len(w))")
    assert on_another_input(user, 10, code=1) == [None, None]


def test_adopting_again_adds_days_and_keeps_edits(user):
    adopt(user, {"day5.py": READ + PRINT, "day6.py": READ + SOLVE + "print(sum(w))"})
    edited = user.read("sleigh-recipes.toml").replace('"{python} {file}"', '"{python} -B {file}"  # Mine')
    user.write("sleigh-recipes.toml", edited.replace("\n", "\r\n").encode("utf-8-sig"))
    assert "1 of 1 day" in adopt(user, {"day6.py": READ + PRINT, "day7.py": READ + PRINT})
    recipes = (user.root / "sleigh-recipes.toml").read_text("utf-8-sig")
    assert recipes.startswith(edited) and [each["day"] for each in tomllib.loads(recipes)["recipe"]] == [
        5,
        6,
        7,
    ]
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
    "edit", [("run =", "walk ="), ("{answer}", "answer"), ("day5.py", "../day5.py"), ("nth = 1", "nth = 0")]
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
