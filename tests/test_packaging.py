"""Real builds and installs, with no index: the build backend comes from the test environment."""

import shutil
import sys
import tarfile
import zipfile

from support.user import PIP_INSTALL, REPOSITORY


def test_the_manuals_plugin_installs_and_runs(user, site):
    source = shutil.copytree(REPOSITORY / "docs/example-plugin", user.home / "plugin")
    user.aoc([*PIP_INSTALL, "--target", user.packages, source])
    site.inputs[2015, 1] = b"(((\n)"
    rows = user.rows("run 2015 1 --part 1")
    assert [(row["plugin"], row["answer"]) for row in rows] == [("north-pole", "5"), ("north-pole", "2")]
    assert user.aoc("size 2015 1").out == "2\n"
    user.day("import time\ndef part1(text):\n time.sleep(0.2)\n return 1\npart2 = len", year=2015, day=2)
    assert user.aoc("slowest 2015 --top 1").out.startswith("2015 day 2  part 1")
    assert "sleigh_commands, sleigh_result" in user.aoc("plugins")


def test_builds_hold_the_examples_and_no_cache(user):
    source = user.home / "source"
    shutil.copytree(REPOSITORY, source, ignore=shutil.ignore_patterns(".*", "__pycache__"))
    user.aoc("fetch 2021 11", cwd=source)
    user.aoc([sys.executable, "-m", "hatchling", "build"], cwd=source)
    with zipfile.ZipFile(next(source.glob("dist/*.whl"))) as wheel:
        names = wheel.namelist()
    assert {"sleigh_solutions/y2021/day11.toml", "sleigh/worker/boot.py"} <= set(names)
    with tarfile.open(next(source.glob("dist/*.tar.gz"))) as sdist:
        assert not [name for name in names + sdist.getnames() if ".cache" in name]
