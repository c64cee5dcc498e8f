"""`aoc adopt` learns how a program is run and where its answers are, or says why it cannot."""

import re

import pytest

from support.old_repository import CARGO, NODE, PRINT, READ, RUST, SOLVE, YEAR, adopt, on_another_input
from support.user import HANG, need_posix, need_tool

STYLES = {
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
        " urllib.request.urlretrieve('http://CLOSED_PORT', 'in/5.txt')\ntext = open('in/5.txt').read()"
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
    "a default for the input": {
        "day5.py": "def part_one(text=''): return sum(map(int, text.split()))\n"
        "def part_two(text=''): return max(map(int, text.split()))"
    },
    "an input of any name": {"day5.py": "text = open('weights.txt').read()" + PRINT, "weights.txt": "1"},
    "a second file": {
        "day5.py": READ + SOLVE + "print(sum(w) * int(open('one.txt').read()))\nprint(max(w))",
        "one.txt": "1",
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
        "\nprint(sum(w))\nprint(max(w))"
    },
    "a socket to itself": {
        "day5.py": "import socket\nserver = socket.create_server(('127.0.0.1', 0))\n"
        f"socket.socket().connect(server.getsockname())\n{READ}" + PRINT
    },
    "a large script": {"day5.py": "# Padding\n" * 30_000 + READ + PRINT},
    "in a folder named solutions": {f"solutions/{YEAR}/day05.py": READ + PRINT},
}


@pytest.mark.parametrize("files", STYLES.values(), ids=STYLES)
def test_a_style_of_script_is_learnt_and_holds_on_another_input(user, site, closed_port, files):
    for name, content in files.items():
        user.write(name, content.replace("CLOSED_PORT", closed_port))
    before = user.snapshot()
    assert "1 of 1 day adopted" in adopt(user, {})
    assert on_another_input(user) == ["1024", "1000"]
    assert [row["status"] for row in user.rows("run")] == ["pass", "pass"]
    after = user.snapshot()
    assert after.keys() - before.keys() == {"pyproject.toml", "sleigh-recipes.toml"}
    assert before.items() <= after.items() and not site.posts()


C_LOOP = 'int n, sum = 0, most = 0; while (fscanf(f, "%d", &n) == 1) { sum += n; most = larger(most, n); }'
# Each name begins with the tool that it needs.
LANGUAGES = {
    "gcc, a helper elsewhere": {
        "lib/util.h": "int larger(int, int);",
        "lib/util.c": "int larger(int a, int b) { return a > b ? a : b; }",
        "day05/main.c": '#include <stdio.h>\n#include "util.h"\nint main() { FILE *f = fopen("input", "r");'
        + C_LOOP
        + 'printf("%d\\n%d\\n", sum, most); }',
    },
    "g++, an argument": {
        "5.cpp": "#include <fstream>\n#include <iostream>\n"
        "int main(int, char **argv) { std::ifstream f(argv[1]);"
        'int n, s = 0, m = 0; while (f >> n) { s += n; m = std::max(m, n); } std::cout << s << " " << m; }'
    },
    "g++, asserts": {
        "5.cpp": "#include <cassert>\n#include <iostream>\nint main() { int n, s = 0, m = 0;\n"
        "while (std::cin >> n) { s += n; m = std::max(m, n); }\n"
        'assert(s == 600);\nstd::cout << s << " " << m; }'
    },
    "node, beside the file": {"day5/index.js": NODE},
    "node, arrow functions in an object": {
        "day5.js": "const all = (s) => s.trim().split('\\n').map(Number);\n"
        "module.exports = { part1: (s) => all(s).reduce((a, b) => a + b), part2: s => Math.max(...all(s)) };"
    },
    "go, a module": {
        "go.mod": "module elves\ngo 1.18",
        "util/util.go": 'package util\nimport ("fmt"; "os")\n'
        "func Open(day int) *os.File {"
        ' f, _ := os.Open(fmt.Sprintf("../inputs/day%02d.txt", day)); return f }',
        "day05/main.go": 'package main\nimport ("fmt"; "elves/util")\nfunc main() {\n'
        " f := util.Open(5); s, m := 0, 0\n"
        " for { var n int; if _, e := fmt.Fscan(f, &n); e != nil { break }; s += n; if n > m { m = n } }\n"
        " fmt.Println(s); fmt.Println(m)\n}",
    },
    "cargo, a binary for each day": {
        "Cargo.toml": CARGO,
        "src/bin/day05.rs": RUST.format('std::fs::read_to_string("inputs/5").unwrap()'),
    },
    "cargo, functions alone": {
        "Cargo.toml": CARGO,
        "src/main.rs": 'mod day05;\nfn main() { include_str!("../inputs/other"); }',
        "src/day05.rs": "fn parse(text: &str) -> Vec<u64> {"
        " text.lines().map(|n| n.parse().unwrap()).collect() }\n"
        "pub fn part1(w: &[u64]) -> u64 { w.iter().sum() }\n"
        "pub fn part2(text: &str) -> Option<u64> { parse(text).into_iter().max() }",
    },
    "go, functions alone": {
        "day05/parcels.go": 'package day05\nimport "strconv"\n'
        "func partOne(lines []string) (sum int) {\n"
        " for _, line := range lines { n, _ := strconv.Atoi(line); sum += n }\n return\n}\n"
        "func partTwo(lines []string) (most int) {\n"
        " for _, line := range lines { if n, _ := strconv.Atoi(line); n > most { most = n } }\n return\n}"
    },
    "node, the input in a module": {
        "05/input.js": "module.exports = `1\n2`;",
        "05/index.js": "const w = require('./input').split('\\n').map(Number);\n"
        "console.log(w.reduce((a, b) => a + b), Math.max(...w));",
    },
    "tsx, functions alone": {
        "src/day05.ts": "const parse = (text: string): number[] => text.trim().split('\\n').map(Number);\n"
        "export const part1 = (text: string) => parse(text).reduce((a, b) => a + b);\n"
        "export function part2(text = ''): number {\n return Math.max(...parse(text));\n}"
    },
    "cargo, a crate for each day": {
        "day05/Cargo.toml": CARGO,
        "day05/src/main.rs": RUST.format('include_str!("../input.txt")'),
    },
}


@pytest.mark.parametrize("name", LANGUAGES)
def test_another_language_is_told_from_its_files(user, name):
    need_tool(name.partition(",")[0])
    adopt(user, LANGUAGES[name])
    assert on_another_input(user) == ["1024", "1000"]
    assert user.snapshot().keys() - LANGUAGES[name].keys() == {"pyproject.toml", "sleigh-recipes.toml"}


@pytest.mark.parametrize(
    ("code", "cause"),
    [
        ("print(600)\nprint(300)", "does not read the input"),
        (READ + "\nprint(600)\nprint(300)", "written into the code"),
        (READ + SOLVE + "print(sum(w) + 1)", "does not print the right answer"),
        ("text = open(input('Which file? ')).read()" + PRINT, "asks for the name of a file"),
        ("import no_such_library\nprint()", "no_such_library"),
        (f"{READ}\n{HANG}\nprint()", "takes over 1 s"),
    ],
)
def test_what_cannot_be_adopted_says_why_and_does_not_run(user, code, cause):
    done = adopt(user, {"day5.py": code}, "--timeout 1" if HANG in code else "", code=1)
    assert cause in " ".join(done.text.split())
    assert cause in user.aoc(f"run {YEAR} 5", code=2)
    adopt(user, {"day5.py": READ + PRINT})
    assert on_another_input(user) == ["1024", "1000"]


def test_a_slow_second_part_does_not_cost_the_first(user):
    adopt(user, {"day5.py": READ + SOLVE + f"print(sum(w))\n{HANG}"}, "--timeout 2")
    assert on_another_input(user) == ["1024", None]


@pytest.mark.process
def test_the_references_answers_teach_and_stay_hidden(user, site):
    user.write(user.home / "in/1.txt", "\n".join(map(str, range(1000, 5717))))
    code = "d = list(map(int, open('x')))\nfor n in 1, 3: print(sum(map(int.__lt__, d, d[n:])))"
    user.write("2021/01.py", code)
    user.write("2021/02.py", "print(1 / 0)")
    done = user.aoc(f"adopt --yes --input {user.home}/in/{{day}}.txt", env={"AOC_SESSION": None})
    assert "1 of 1 day adopted" in done
    assert not re.search("471[46]", done.text + user.read("sleigh-recipes.toml"))
    assert user.answers("run 2021 1") == ["2", "0"]


@pytest.mark.process
def test_a_picture_is_read_whatever_its_pixels(user, site):
    site.answers[YEAR, 5] = ("600", "H")
    rows = "['0..0', '0..0', '0000', '0..0', '0..0', '0..0']"
    adopt(user, {"day5.py": READ + SOLVE + f"print(sum(w))\nif len(w) > 2: print(*{rows}, sep='\\n')"})
    assert on_another_input(user) == ["1024", "H"]


def test_a_crash_on_another_input_does_not_confirm_an_answer_written_by_hand(user):
    done = adopt(user, {"day5.py": READ + SOLVE + "print(w[0] + w[1] + w[2])\nprint(300)  # By hand"})
    assert "part 2: its answer is the same" in " ".join(done.text.split())
    assert on_another_input(user) == ["24", None]
    assert "not adopted: its answer is the same" in user.aoc("run")


def test_a_print_that_equals_the_answer_by_chance_loses_to_what_is_returned(user):
    code = "def part_one(text): return sum(map(int, text.split()))\n"
    code += "def part_two(text):\n w = list(map(int, text.split()))\n"
    code += " sys.stdout.write(f'{w[:3][-1]}\\n')\n return max(w)"
    adopt(user, {"day5.py": "import sys\n" + code})
    assert on_another_input(user) == ["1024", "1000"]


def test_where_nothing_decides_between_two_prints_the_part_is_refused(user):
    done = adopt(user, {"day5.py": READ + SOLVE + "print('last', w[-1])" + PRINT})
    assert "part 2: two of its prints" in " ".join(done.text.split())
    assert on_another_input(user) == ["1024", None]
    assert "part 2  not adopted: two of its prints" in user.aoc(f"run {YEAR}")


def test_one_print_is_not_taken_for_two_answers_that_are_equal(user, site):
    site.inputs[YEAR, 5], site.answers[YEAR, 5] = b"300\n0\n0\n", ("300", "300")
    assert "not plainly" in " ".join(
        adopt(user, {"day5.py": READ + SOLVE + "print(sum(w))"}, code=1).text.split()
    )


@pytest.mark.parametrize("ending", ["print(sum(w))\nprint(max(w))", ""], ids=["then the answers", "alone"])
def test_a_running_total_that_has_reached_the_answer_is_no_rival(user, site, ending):
    site.inputs[YEAR, 5] = b"100\n" + b"0\n" * 9 + b"300\n200\n0\n0\n"
    trace = "for n in range(1, len(w) + 1): print('now', sum(w[:n]), 'and', max(w[:n]))\n"
    adopt(user, {"day5.py": READ + SOLVE + trace + ending})
    assert on_another_input(user) == ["1024", "1000"]


def test_the_answer_printed_twice_is_no_trouble_and_no_path_is_written_down(user):
    debug = "import sys\nprint(f'[{__file__}:1] total = {sum(w)}', file=sys.stderr)\n"
    adopt(user, {"day5.py": f"{READ}{SOLVE}{debug}print(sum(w))\nprint(__file__, max(w))"})
    assert on_another_input(user) == ["1024", "1000"]
    assert user.home.name not in user.read("sleigh-recipes.toml") and "stderr" not in user.read(
        "sleigh-recipes.toml"
    )


def test_a_link_hides_no_day_and_a_stray_file_stops_nothing(user):
    need_posix("symbolic links")
    user.write(f"{YEAR}/day05/a.py", READ + PRINT)
    user.write("try2.py", "print()")
    (user.root / f"{YEAR}/current").symlink_to("day05")
    assert "try2.py is left out" in user.aoc("adopt --yes")
    assert on_another_input(user) == ["1024", "1000"]


def test_an_unknown_kind_of_file_is_named(user):
    assert "does not know .java files" in adopt(user, {"Day05.java": "class Day05 {}"}, code=1)


def test_a_blank_last_line_that_happens_to_do_no_harm_is_not_given(user):
    need_tool("node")
    script = "const w = require('fs').readFileSync('input.txt', 'utf8').split('\\n').map(Number)\n"
    script += "console.log(w.reduce((a, b) => a + b))\nconsole.log(Math.max(...w))"
    adopt(user, {"2dec.js": script})
    assert user.answers(f"run {YEAR} 2 --input -", stdin="-5\n-7") == ["-12", "-5"]
