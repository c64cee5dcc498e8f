"""A morning in each language that `aoc init` can start."""

import os
import re
from typing import NamedTuple

import pytest

from support.user import PARCELS_EXAMPLE, need_tool


class Language(NamedTuple):
    tool: str
    unwritten: str
    total: str
    heaviest: str
    crash: str
    """It fails with the word `sled`."""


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
    ),
    "go": Language(
        "go",
        "return nil",
        GO % "all += n" + '\nreturn all + aoc.Param("bonus", 0)',
        GO % "if n > all { all = n }" + "\nreturn all",
        'panic("sled")',
    ),
    "typescript": Language(
        "tsx",
        "return undefined;",
        f"return {TS}.reduce((a, b) => a + b) + param('bonus', 0);",
        f"return Math.max(...{TS});",
        "throw new Error('sl' + 'ed');",
    ),
    "cpp": Language(
        "c++",
        "return {};",
        CPP.replace("all = 0", 'all = aoc::param("bonus", 0)') % "all += n",
        CPP % "all = std::max(all, n)",
        'throw std::runtime_error("sled");',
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
    save(language.total, language.crash)
    terminal.expect(r"part 1  input +[0-9.]+ [µm]s  600(?s:.*)Watching")
    assert terminal.text.count("sled") == 1 and "whole run" not in terminal.text
    terminal.type("s")
    terminal.expect("600 is right(?s:.*)Watching")
    save(language.total, language.heaviest)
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
    assert "debug print" in user.aoc("submit", code=1)
    assert not site.posts()
