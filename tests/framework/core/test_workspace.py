import sys

import pytest

from support.user import PARCELS, PARCELS_EXAMPLE, PYTHON_IN_VENV, need_tool


@pytest.mark.parametrize("setting", ["solutions = 3", "days = { 2026 = 40 }", "disable = 'x'", "oops"])
def test_a_bad_setting_names_the_file(user, setting):
    user.write("pyproject.toml", f"[tool.sleigh]\n{setting}")
    assert "pyproject.toml" in user.aoc("run", code=2).err


@pytest.mark.process
def test_a_misspelt_setting_is_pointed_out(user):
    user.write("pyproject.toml", "[tool.sleigh]\nsolution = 'days'")
    assert "tool.sleigh.solution " in user.aoc("run", code=2).err


WHERE = """
    import multiprocessing, os, sys
    from sleigh.toolkit import ints

    def part1(text):
        return os.path.basename(sys.prefix)

    def part2(text):
        with multiprocessing.get_context("spawn").Pool(1) as pool:
            return max(pool.apply(ints, [text]))
"""


@pytest.mark.process
def test_the_option_then_the_setting_then_the_workspaces_own(user):
    user.day(WHERE)
    for name in (".venv", "set", "named"):
        user.make_venv(name)
    assert user.answers() == [".venv", "300"]
    user.write("pyproject.toml", f"[tool.sleigh]\npython = 'set/{PYTHON_IN_VENV}'")
    assert user.answers(cwd=user.root / "solutions") == ["set", "300"]
    assert user.answers("run --python named") == ["named", "300"]


def test_sleighs_own_libraries_do_not_leak_in_but_serve_the_reference(user):
    user.make_venv()
    user.day("import typer")
    assert "No module named 'typer'" in user.aoc("run", code=1)
    user.aoc(f"run --python {sys.executable}")
    user.aoc("run 2021 15 --plugin reference --examples-only")


@pytest.mark.parametrize("python", ["no-such-python", "false"])
def test_what_is_no_interpreter_is_named(user, python):
    user.day()
    assert python in user.aoc(f"run --python {python}", code=2).err


def test_a_broken_environment_is_not_passed_over(user):
    user.write(".venv/pyvenv.cfg", "")
    user.day()
    assert f".venv/{PYTHON_IN_VENV}" in user.aoc("run", code=2)


def test_the_projects_environment_then_the_uv_workspaces_then_the_activated_one(user):
    user.day(WHERE.replace("os.path.basename(sys.prefix)", "sys.prefix.split(os.sep)[-2]"))
    user.write("../pyproject.toml", "[tool.uv.workspace]\nmembers = ['work*']")
    user.env["VIRTUAL_ENV"] = str(user.home / "active")
    for environment in (user.home / "active", user.root.parent / ".venv", user.root / ".venv"):
        user.make_venv(environment)
        assert user.answers("run --part 1") == [environment.parent.name]


def test_another_projects_environment_above_is_not_taken(user):
    user.day("import typer\npart1 = len")
    user.write("../pyproject.toml", "[tool.uv.workspace]\nmembers = ['*']\nexclude = ['workspace']")
    user.make_venv(user.root.parent / ".venv")
    assert user.answers("run --part 1") == ["11"]


@pytest.mark.parametrize("code", ["import nowhere", "def part1(text):\n import nowhere"])
def test_a_failed_import_says_which_interpreter_ran_and_why(user, code):
    user.day(code)
    assert "since it is the one that runs Sleigh" in user.aoc("run", code=1)
    user.make_venv()
    assert f".venv/{PYTHON_IN_VENV}, since the workspace has" in user.aoc("run", code=1)
    assert "since --python names it" in user.aoc("run --python .venv", code=1)


def test_pypy(user, either_way):
    need_tool("pypy3")
    code = """
        import sqlite3, subprocess, sys
        def depth(n):
            return n and 1 + depth(n - 1)
        def part1(text):
            assert sys.implementation.name == "pypy" and depth(100_000)
            with sqlite3.connect("tally.db") as tally:
                tally.execute("create table if not exists seen (n)")
                tally.executemany("insert into seen values (?)", [[int(n)] for n in text.split()])
                return tally.execute("select sum(n) from seen").fetchone()[0]
        def part2(text):
            subprocess.Popen(["sleep", "300"])
            return max(map(int, text.split()))
    """
    user.day(code, PARCELS_EXAMPLE)
    user.day(PARCELS.replace("max(weights)", "1 / 0"), day=2)
    assert user.answers("run 2021 1 --python pypy3") == ["42", "600", "23", "300"]
    assert "ZeroDivisionError" in user.aoc("run 2021 2 --python pypy3", code=1)


@pytest.mark.skipif(sys.platform != "linux", reason="other systems do not fork")
def test_a_fault_in_the_workers_own_loop_shows_its_cause(user):
    user.day("import os\nos.fork = None\npart1 = len")
    done = user.aoc("run", code=2, env={"AOC_NO_FORK": None})
    assert "worker broke down" in done and "'NoneType' object is not callable" in done
