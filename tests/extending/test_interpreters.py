import sys
import venv

import pytest

from support.user import ON_WINDOWS, PYTHON_IN_VENV

WHERE = """
    import multiprocessing, os, sys
    from sleigh.toolkit import ints

    def part1(text):
        return os.path.basename(sys.prefix)

    def part2(text):
        with multiprocessing.get_context("spawn").Pool(1) as pool:
            return max(pool.apply(ints, [text]))
"""


def test_the_option_then_the_setting_then_the_workspaces_own(user):
    user.day(WHERE)
    for name in (".venv", "set", "named"):
        venv.create(user.root / name, symlinks=not ON_WINDOWS)
    assert user.answers() == [".venv", "300"]
    user.write("pyproject.toml", f"[tool.sleigh]\npython = 'set/{PYTHON_IN_VENV}'")
    assert user.answers(cwd=user.root / "solutions") == ["set", "300"]
    assert user.answers("run --python named") == ["named", "300"]


def test_sleighs_own_libraries_do_not_leak_in_but_serve_the_reference(user):
    venv.create(user.root / ".venv", symlinks=not ON_WINDOWS)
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
