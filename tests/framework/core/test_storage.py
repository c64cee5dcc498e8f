import ntpath
import os
from pathlib import Path

import pytest

from sleigh.files import relative_path
from support.user import in_shell


@pytest.mark.parametrize(
    ("command", "file"), [("init", "pyproject.toml"), ("new 2021 1", "solutions/y2021/day01.py")]
)
def test_a_write_that_is_cut_off_leaves_no_file_to_be_kept(user, command, file):
    (user.root / file).unlink(missing_ok=True)
    user.aoc(in_shell(f"ulimit -f 0; aoc {command}"), code=2)
    user.aoc(command)
    assert ("[project]" if command == "init" else "def part1") in user.read(file)


@pytest.mark.skipif(os.name == "nt" or os.geteuid() != 0, reason="only root can give files away")
def test_root_leaves_the_user_the_owner_of_their_files(user):
    os.chown(user.write("solutions/y2021/day01.toml", ""), 1234, 99)
    for folder in (user.root, user.root / "solutions", user.root / "solutions/y2021"):
        os.chown(folder, 1234, 99)
    user.aoc("new 2021 1")
    assert "part1" in user.read("solutions/y2021/day01.toml")
    files = [*user.root.glob("solutions/**/day*"), *user.cached("*")]
    assert {(path.stat().st_uid, path.stat().st_gid) for path in files} == {(1234, 99)}


def test_the_way_to_another_drive_is_the_whole_path(monkeypatch):
    monkeypatch.setattr("os.path.relpath", ntpath.relpath)
    assert relative_path(Path("D:/venv/Lib"), Path("C:/advent")) == "D:/venv/Lib"
