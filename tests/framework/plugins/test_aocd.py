import json

import pytest

from support.stand_in import OTHER_TOKEN, RENEWED_TOKEN, TOKEN

SOLVE = """
    import json, os

    def solve(year, day, data):
        if day == 2:
            import elf.day2
        assert open("input.txt").read() == data
        extra = json.loads(os.environ["AOCD_EXTRA"])
        return sum(map(int, data.split())) + extra.get("bonus", 0), "" if day == 3 else f"{year}/{day}"
"""


def install_elf(user):
    user.install("elf", SOLVE, "adventofcode.user", "elf:solve")


@pytest.fixture
def aocd(user):
    files = {
        "token2id.json": json.dumps({TOKEN: "github.elf.7"}),
        "github.elf.7/2021_01_input.txt": "5\n6\n",
        "github.elf.7/2021_01a_answer.txt": "11",
        "github.elf.7/2021_01b_answer.txt": "5\n",
    }
    for name, content in files.items():
        user.write(user.home / "aocd" / name, content)
    user.env["AOCD_DIR"] = str(user.home / "aocd")
    user.day()
    yield
    kept = {str(p.relative_to(user.home / "aocd")): p.read_text() for p in user.home.glob("aocd/**/*.*[nt]")}
    assert kept == files


def test_an_aocd_plugin_runs_when_named(user):
    install_elf(user)
    assert "elf" in user.aoc("run 2019 1", code=2)
    assert user.answers("run 2019 1-3 --plugin elf") == ["600", "2019/1", None, None, "600", None]
    assert "elf" in user.aoc("plugins")
    user.day("def part1(text):\n return 600", year=2019)
    user.write("pyproject.toml", "[tool.sleigh]\ndisable = ['reference']")
    assert "against elf" in user.aoc("shrink")


def test_an_aocd_plugin_gets_an_examples_parameters(user):
    install_elf(user)
    code = "import sleigh\n@sleigh.hookimpl\ndef sleigh_examples():\n"
    user.install("giver", code + " return [sleigh.Example('1', {1: '3'}, params={'bonus': 2})]")
    assert user.answers("run 2019 1 --plugin elf --part 1") == ["3", "600"]


def test_your_own_examples_check_it_too(user):
    install_elf(user)
    user.write("solutions/y2019/day01.toml", "[[example]]\ninput = '1'\npart1 = 3\nparams = { bonus = 2 }")
    assert user.answers("run 2019 1 --plugin elf --part 1") == ["3", "600"]


@pytest.mark.usefixtures("aocd")
def test_aocds_cache_serves_the_same_account(user, site):
    assert [row["status"] for row in user.rows(code=1)] == ["pass", "fail"]
    assert not site.requests
    assert user.answers(code=1, env={"AOC_SESSION": RENEWED_TOKEN}) == ["11", "6"]
    assert not site.paths("/input")


@pytest.mark.usefixtures("aocd")
def test_aocds_cache_serves_no_other_account(user):
    rows = user.rows(env={"AOC_SESSION": OTHER_TOKEN})
    assert [(row["answer"], row["expected"]) for row in rows] == [("600", None), ("300", None)]


def test_an_aocd_plugin_may_be_in_the_workspaces_environment(user):
    user.make_venv()
    user.packages = user.venv_packages()
    install_elf(user)
    assert user.answers("run 2019 1 --plugin elf") == ["600", "2019/1"]
