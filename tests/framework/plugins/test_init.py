import sys
import tomllib

import pytest

from support.user import PARCELS, PARCELS_EXAMPLE, PIP_INSTALL


def own_files(user):
    return {name: data for name, data in user.snapshot().items() if not name.startswith(".cache/")}


@pytest.mark.process
def test_scaffolding_twice_changes_nothing(user):
    (user.root / "pyproject.toml").unlink()
    user.aoc("init")
    assert not list(user.root.rglob("day*"))
    user.aoc("new 2021 1")
    assert [row["status"] for row in user.rows()] == ["missing"] * 3
    user.day(PARCELS)
    before = own_files(user)
    user.aoc("init")
    user.aoc("new 2021 1")
    assert before == own_files(user)
    assert "1 passed" in user.aoc([sys.executable, "-m", "pytest"])


@pytest.mark.parametrize(("folder", "plugin"), [("Elf's AoC", "elf-s-aoc"), ("2021", "my-2021")])
def test_a_workspace_installs_as_a_plugin(user, folder, plugin):
    user.aoc(["aoc", "init", user.home / folder])
    solutions = user.home / folder / "solutions"
    user.write(solutions / "helpers.py", "EXTRA = 0")
    user.day(
        "import helpers\ndef part1(text):\n return 42 + helpers.EXTRA", PARCELS_EXAMPLE, folder=solutions
    )
    user.aoc([*PIP_INSTALL, "--target", user.packages, user.home / folder])
    [row] = user.rows("run 2021 1 --part 1 --examples-only")
    assert (row["plugin"], row["status"]) == (plugin, "pass")


@pytest.mark.parametrize("project", [b"# Mine\n[project]\nname = 'sleigh-bells'", b"[tool.x]\r\ny = 1\r\n"])
def test_an_existing_project_gains_only_what_it_lacks(user, project):
    user.write("pyproject.toml", project)
    user.write(".gitignore", "mine\n")
    user.aoc("init")
    assert (user.root / "pyproject.toml").read_bytes().startswith(project)
    assert "sleigh" in tomllib.loads(user.read("pyproject.toml"))["tool"]
    assert user.read(".gitignore") == "mine\n"


@pytest.mark.parametrize("project", ["[broken", "tool = { x = 1 }"])
def test_a_project_that_cannot_be_added_to_is_left_alone(user, project):
    user.write("pyproject.toml", project)
    user.aoc("init", code=2)
    assert user.read("pyproject.toml") == project
