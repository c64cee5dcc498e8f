import re
import sysconfig
from pathlib import Path

from support.manual import play
from support.user import PARCELS_EXAMPLE, PYTHON_IN_VENV


def link_libraries(user, *libraries):
    """Put some of the test environment's libraries in the workspace's, as installing them would."""
    packages = user.venv_packages()
    theirs = Path(sysconfig.get_path("purelib"))
    for path in (path for library in libraries for path in theirs.glob(library)):
        (packages / path.name).symlink_to(path)


def test_the_workspaces_environment_gets_sleigh_helpers_pytest_and_mypy(user):
    user.make_venv()
    user.write("solutions/__init__.py", "")
    play(user, "docs/python.md")
    user.write("solutions/y2021/day01.toml", PARCELS_EXAMPLE)
    python = str(user.root / ".venv" / PYTHON_IN_VENV)
    assert " 600" in user.aoc([python, user.root / "solutions/y2021/day01.py"], cwd=user.home)

    link_libraries(user, "pytest", "_pytest", "py.py", "pluggy*", "iniconfig", "packaging", "pygments")
    assert "1 passed" in user.aoc([python, "-m", "pytest"])
    user.write(
        "solutions/y2021/day02.py",
        "import sleigh\nfrom sleigh.toolkit import ints\nn: str = ints(sleigh.input(2021, 2))",
    )
    errors = user.aoc(["mypy", "--python-executable", python, "solutions"], code=1).out
    assert re.findall(r"(\w+\.py:\d+): error", errors) == ["day02.py:3"], errors
    before = user.read("pyproject.toml")
    user.aoc("venv")
    assert user.read("pyproject.toml") == before


def test_the_environment_is_made_if_there_is_none(user):
    user.aoc("venv")
    freeze = user.aoc([user.root / ".venv" / PYTHON_IN_VENV, "-m", "pip", "freeze"]).out
    assert "sleigh" in freeze and not re.search("^sleigh==", freeze, re.MULTILINE)


def test_workspaces_that_share_an_environment_keep_their_own_helpers(user):
    user.make_venv(user.home / "shared")
    user.env["VIRTUAL_ENV"] = str(user.home / "shared")
    for name in ("red", "green"):
        user.write(user.home / name / "pyproject.toml", "[tool.sleigh]")
        user.write(user.home / name / "solutions/utils.py", f"print('{name}')")
        user.write(user.home / name / "solutions/y2021/day01.py", "import utils")
        user.aoc("venv", cwd=user.home / name)
    python = user.home / "shared" / PYTHON_IN_VENV
    for name, other in (("red", "green"), ("green", "red")):
        day = user.home / name / "solutions/y2021/day01.py"
        assert user.aoc([python, day], cwd=user.home / other).out == f"{name}\n"
        assert user.aoc([python, "-c", "import utils"], cwd=user.home / name).out == f"{name}\n"
