"""A morning in each language that `aoc init` can start."""

import os
import re
from typing import NamedTuple

import pytest

from support.user import PARCELS_EXAMPLE, SETTINGS, need_posix, need_tool


class Language(NamedTuple):
    tool: str
    unwritten: str
    total: str
    heaviest: str
    crash: str
    """It fails with the word `sled`."""
    noise: str
    """It prints lines that look like answers."""


RUST = "_input.lines().map(|line| line.parse::<i64>().unwrap())"
GO = 'all, n := 0, 0\nfor _, c := range input + "\\n" {'
GO += " if c != '\\n' { n = n*10 + int(c-'0'); continue }; %s; n = 0 }"
TS = "input.split('\\n').map(Number)"
CPP = "std::istringstream lines(input); long all = 0; for (long n; lines >> n;) %s; return all;"
LANGUAGES = {
    "rust": Language(
        "cargo",
        "None",
        f'Some({RUST}.sum::<i64>() + advent::param("bonus", 0))',
        f"{RUST}.max()",
        'panic!("sled")',
        'println!("Part 1: 3\\nPart 2\\n4");',
    ),
    "go": Language(
        "go",
        "return nil",
        GO % "all += n" + '\nreturn all + aoc.Param("bonus", 0)',
        GO % "if n > all { all = n }" + "\nreturn all",
        'panic("sled")',
        'fmt.Println("Part 1: 3\\nPart 2\\n4")\n',
    ),
    "typescript": Language(
        "tsx",
        "return undefined;",
        f"return {TS}.reduce((a, b) => a + b) + param('bonus', 0);",
        f"return Math.max(...{TS});",
        "throw new Error('sl' + 'ed');",
        'console.log("Part 1: 3\\nPart 2\\n4");',
    ),
    "cpp": Language(
        "c++",
        "return {};",
        CPP.replace("all = 0", 'all = aoc::param("bonus", 0)') % "all += n",
        CPP % "all = std::max(all, n)",
        'throw std::runtime_error("sled");',
        'std::puts("Part 1: 3\\nPart 2\\n4");',
    ),
}


@pytest.fixture(autouse=True)
def an_empty_folder(user, tmp_path_factory):
    (user.root / "pyproject.toml").unlink()
    user.env["GOCACHE"] = str(tmp_path_factory.getbasetemp().parent / "go")


def started(user, name):
    """Return a new day's file, and the function that writes its first part."""
    need_tool(LANGUAGES[name].tool)
    user.aoc(f"init --lang {name}")
    day = user.root / re.search(r"Wrote (\S+)", user.aoc("new 2025 3").out)[1]
    template = day.read_text("utf-8")
    return day, lambda part: user.write(day, template.replace(LANGUAGES[name].unwritten, part, 1))


@pytest.mark.parametrize("name", LANGUAGES)
def test_two_stars_from_an_empty_folder(user, site, name):
    language = LANGUAGES[name]
    day, _ = started(user, name)
    template = day.read_text("utf-8").replace("type Answer,", "type Answer, param,")
    template = template.replace('import "advent/aoc"', 'import ("advent/aoc"; "fmt")\nvar _ = fmt.Sprint')
    assert "[project]" not in user.read("pyproject.toml")

    def save(*parts):
        code = template
        for part in parts:
            code = code.replace(language.unwritten, part, 1)
        user.write(day.with_name(".draft"), code).replace(day)

    terminal = user.terminal("watch")
    terminal.expect("part 1  not written yet(?s:.*)Watching")
    save("nonsense(")
    terminal.expect("✗(?s:.*)Watching")
    assert name in ("go", "typescript") or re.search(rb"\x1b\[[0-9;]*m(\x1b\[\w*m)*error", terminal.raw)
    assert "\\x1b" not in terminal.text
    save(language.noise + language.total, language.noise + language.crash)
    terminal.expect(r"part 1  input +[0-9.]+ [µm]s  600(?s:.*)Watching")
    assert terminal.text.count("sled") == 1 and "whole run" not in terminal.text
    assert "Part 1: 3" in terminal.text and not re.search("node:|aoc\\.(ts|go)|BACKTRACE", terminal.text)
    terminal.type("s")
    terminal.expect("600 is right(?s:.*)Watching")
    save(language.total, language.noise + language.heaviest)
    terminal.expect("300(?s:.*)Watching")
    terminal.type("s")
    terminal.expect("is complete")
    assert site.posts() == [("1", "600"), ("2", "300")]

    user.write(day.with_suffix(".toml"), PARCELS_EXAMPLE.replace("42", "49") + "params = { bonus = 7 }")
    assert user.answers("run --examples-only --part 1") == ["49"]

    variant = str(day.relative_to(user.root)).replace("day03", "day03_slow")
    slow = user.write(variant, template.replace(language.unwritten, language.heaviest, 1))
    assert user.answers("run 2025 3 --variant slow --part 1 --no-examples", code=1) == ["300"]
    assert f"{name}:slow" in user.aoc(["aoc", "compare", "2025", "3", "--against", str(slow)], code=1)


def test_a_second_language_is_added_and_nothing_is_overwritten(user):
    user.aoc("init --lang cpp")
    user.write("template.cpp", "// Mine")
    user.aoc("init --lang go")
    assert "already" in user.aoc("init --lang cpp")
    for words, file in (
        ("", "src/y2021/day01.cpp"),
        ("--lang go", "y2021/day01/main.go"),
        ("--lang python", "day01.py"),
    ):
        assert file in user.aoc(f"new 2021 1 {words}")
    assert user.read("src/y2021/day01.cpp") == "// Mine\n"
    assert "table" in user.aoc("init --lang cobol", code=2)
    assert "table" in user.aoc("new --lang cobol", code=2)


def test_a_missing_toolchain_is_named(user):
    user.aoc("init --lang go")
    user.aoc("new 2021 1")
    done = user.aoc("run", code=1, env={"PATH": user.env["PATH"].split(os.pathsep)[0]})
    assert "cannot start go: it is not installed" in done


def test_a_crate_keeps_its_name_and_a_library_that_is_restored_is_built_again(user):
    user.write("Cargo.toml", '[package]\nname = "my-advent"\nversion = "0.1.0"\nedition = "2021"')
    _, write_part = started(user, "rust")
    write_part("Some(my_advent::N)")
    shared = user.read("src/lib.rs")
    backup = user.write("lib.bak", shared + "pub const N: i64 = 11;")
    user.write("src/lib.rs", shared + "pub const N: i64 = 22;")
    assert user.answers("run --part 1 --no-examples") == ["22"]
    backup.replace(user.root / "src/lib.rs")
    assert user.answers("run --part 1 --no-examples") == ["11"]


def test_a_library_of_the_users_own_is_not_taken_for_the_shared_one(user):
    user.write("src/lib.rs", "// Mine")
    assert "shared library" in user.aoc("init --lang rust", code=2)
    assert not (user.root / "Cargo.toml").exists()


def test_importing_another_day_does_not_run_it(user):
    day, write_part = started(user, "typescript")
    write_part("return 11;")
    user.write(day.with_name("day02.ts"), day.read_text("utf-8").replace("return undefined", "return 12"))
    write_part("return 33;")
    user.write(day, 'import "./day02.ts";\n' + day.read_text("utf-8"))
    assert user.answers("run 2025 3 --no-examples") == ["33", None]


def test_neither_an_overflow_nor_a_debug_line_passes_for_an_answer(user, site):
    _, write_part = started(user, "cpp")
    write_part("int n = input.size(); return n * 1000000000;")
    assert "overflowed" in user.aoc("run", code=1)
    write_part("if (input[0] == '1') { std::cout << \"100\\n\"; std::exit(0); } return 42;")
    user.write("src/y2025/day03.toml", PARCELS_EXAMPLE)
    assert "ended before part 1 returned" in user.aoc("submit", code=1)
    assert not site.posts()


def with_parts(user, name, *parts, imports=""):
    day, _ = started(user, name)
    code = day.read_text("utf-8").replace('import "advent/aoc"', f'import ("advent/aoc"; {imports})')
    for part in parts:
        code = code.replace(LANGUAGES[name].unwritten, part, 1)
    return user.write(day, code)


def test_a_print_is_no_answer_even_if_the_part_returns_none(user, site):
    with_parts(user, "go", 'fmt.Println("part1 3"); return (nil)', imports='"fmt"')
    assert "part1 3" in user.aoc("submit", code=1) and not site.posts()


@pytest.mark.parametrize(
    ("name", "parts", "imports"),
    [
        (
            "go",
            ["return math.Abs(-1234567)", "return *new(big.Int).Lsh(big.NewInt(1), 70)"],
            '"math"; "math/big"',
        ),
        ("cpp", ["return 1234567.0;", "return __int128(1) << 70;"], ""),
        ("typescript", ["return 1234567.0;", "return 1n << 70n;"], ""),
    ],
)
def test_a_whole_float_or_a_big_integer_gives_its_digits(user, name, parts, imports):
    with_parts(user, name, *parts, imports=imports)
    assert user.answers("run --no-examples") == ["1234567", str(2**70)]


def test_a_float_that_is_not_whole_or_not_exact_is_no_answer(user):
    day = with_parts(user, "rust", "Some(1.5)", "Some(1e20)")
    user.write(day, day.read_text("utf-8").replace("i64", "f64"))
    first, second = (row["error"] for row in user.rows("run --no-examples", code=1))
    assert "not a whole number" in first and "too large for a float" in second


def test_by_hand_a_day_prints_its_answers(user):
    day = with_parts(user, "typescript", "return input.length;")
    printed = user.aoc(["tsx", day], stdin="four\n").out
    assert re.fullmatch(r"\nPart 1: 4 \([0-9.]+ µs\)\n\nPart 2: None\n", printed)


def test_overflow_is_checked_in_a_project_that_cargo_made(user):
    need_tool("cargo")
    user.aoc(["cargo", "init", "--quiet", "--vcs", "none", "--name", "advent"])
    with_parts(user, "rust", "let unused = 1; Some(i64::MAX - 5 + _input.len() as i64)")
    first, again = (user.aoc("run", code=1) for _ in range(2))
    assert first.text.count("attempt to add with overflow") == 1
    assert first.text.count("warning: unused") == 1 and "unused variable" not in again


def test_narrowing_is_warned_of_once_after_each_build(user):
    day = with_parts(user, "cpp", "int total = 0; total += std::stoll(input); return total;")
    user.write("include/aoc.hpp", user.read("include/aoc.hpp") + "inline int other(long n) { return n; }")
    assert user.aoc("run --no-examples").text.count("warning:") == 1
    assert "warning" not in user.aoc("run --no-examples")
    user.write(day, day.read_text("utf-8") + "// Changed")
    assert "day03.cpp:5" in user.aoc("run --no-examples")


def with_tools(user, **scripts):
    """Leave only these programs on the PATH."""
    need_posix("shell scripts")
    for name, script in scripts.items():
        user.write(user.home / "bin" / name, f"#!/bin/sh\n{script}").chmod(0o755)
    user.env["PATH"] = os.pathsep.join([user.env["PATH"].split(os.pathsep)[0], str(user.home / "bin")])


@pytest.mark.parametrize(
    ("name", "tool", "version", "file", "line"),
    [
        ("go", "go", "go version go1.24.2 linux/arm64", "go.mod", "go 1.24\n"),
        ("rust", "cargo", "cargo 1.90.0", "Cargo.toml", 'edition = "2024"'),
        ("rust", "cargo", "cargo 1.84.1", "Cargo.toml", 'edition = "2021"'),
    ],
)
def test_a_project_has_the_version_that_is_installed(user, name, tool, version, file, line):
    with_tools(user, **{tool: f"echo {version}"})
    user.aoc(f"init --lang {name}")
    assert line in user.read(file)


@pytest.mark.parametrize(
    ("package", "advice"), [(None, "`npm install`"), ("{}", "`npm install --save-dev tsx`")]
)
def test_without_tsx_npm_is_named_once(user, package, advice):
    with_tools(user, node="echo undefined")
    if package:
        user.write("package.json", package)
    user.aoc("init --lang typescript")
    user.aoc("new 2025 3")
    assert user.aoc("run", code=1).text.count(advice) == 1


def test_without_tsx_a_recent_node_runs_typescript(user):
    with_tools(user, node='if [ "$1" = -p ]; then echo strip; else read n; echo "Part $3: $n"; fi')
    user.aoc("init --lang typescript")
    user.aoc("new 2025 3")
    assert user.answers("run --no-examples") == ["100", "100"]


@pytest.mark.parametrize("typo", ["return Numbr(input);", "retrn input;"])
def test_a_typo_in_typescript_is_shown_once_and_briefly(user, typo):
    with_parts(user, "typescript", typo)
    lines = user.aoc("run", code=1).text.splitlines()
    assert sum("Error" in line for line in lines) == 1 and len(lines) <= 10
    assert not any("node:" in line or "node_modules" in line for line in lines)


def test_an_untouched_template_never_outranks_a_written_day(user, site):
    user.aoc("init")
    user.write("pyproject.toml", SETTINGS)
    assert "`aoc new --lang typescript`" in user.aoc("init --lang typescript")
    need_tool("tsx")
    user.aoc("new 2025 3")
    assert "Next: `aoc watch`" in user.aoc("new 2025 3 --lang typescript")
    day = user.root / "src/y2025/day03.ts"
    user.write(
        day,
        day.read_text("utf-8").replace(
            "return undefined", LANGUAGES["typescript"].total.partition(" + param")[0], 1
        ),
    )
    user.write("src/y2025/day03_utils.ts", "export const twice = (n: number) => 2 * n;")
    assert "--plugin yours" in user.aoc("new 2025 3 --lang python")
    for command in ("run", "run 2025 3", "run --all"):
        assert user.answers(f"{command} --no-examples --part 1") == ["600"]
    user.aoc("submit")
    user.aoc("status --readme")
    assert site.posts() == [("1", "600")] and "day03.ts" in user.read("README.md")


def test_a_helper_that_is_named_like_a_variant_is_not_run(user):
    user.aoc("init")
    user.day()
    user.write("solutions/y2021/day01_utils.py", "def twice(n): return 2 * n")
    assert user.answers("run") == ["600", "300"]
