"""Files are written whole, and a solution sees the same text whatever its source and however it was saved."""

import json
import ntpath
import os
from pathlib import Path

import pytest

from sleigh.files import relative_path
from support.user import PARCELS, PARCELS_EXAMPLE, in_shell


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


ECHO = "def part1(text):\n return ascii(text)"
SAVED_AS = {
    "crlf": lambda text: text.replace("\n", "\r\n").encode(),
    "bom": lambda text: text.encode("utf-8-sig"),
    "utf-16": lambda text: text.replace("\n", "\r\n").encode("utf-16"),
    "blank last lines": lambda text: (text + "\n\n\n").encode(),
}


@pytest.mark.parametrize(
    ("served", "seen"),
    [
        ("  /-\\\n  \\-/\n", "  /-\\\n  \\-/"),
        ("    [A]\n[B] [C]\n", "    [A]\n[B] [C]"),
        (" 1 2 \n*  + \n", " 1 2 \n*  + "),
        ("abc\n", "abc"),
        ("(()", "(()"),
        ("1\r\n\r\n2\r\n", "1\n\n2"),
        ("\nlate\n\n", "\nlate"),
    ],
)
def test_every_source_gives_the_same_text(user, site, served, seen):
    site.inputs[2021, 1] = served.encode()
    user.day(ECHO, f"[[example]]\ninput = {json.dumps(served)}\npart1 = {json.dumps(ascii(seen))}")
    user.write("mine.txt", served.encode())
    for source in ("", "--input mine.txt", "--input -"):
        assert user.answers(f"run 2021 1 --part 1 {source}", stdin=served) == [ascii(seen)] * 2
    assert user.cached("input.txt")[0].read_bytes() == served.encode()


@pytest.mark.parametrize("save", SAVED_AS.values(), ids=SAVED_AS)
def test_files_as_people_save_them(user, save):
    user.day(ECHO)
    user.write("pyproject.toml", save("[tool.sleigh]\n"))
    user.write("solutions/y2021/day01.toml", save("[[example]]\ninput = '''\né\n\nb\n'''\npart1 = 0\n"))
    user.write("mine.txt", save("é\n\nb\n"))
    assert user.answers("run 2021 1 --part 1 --input mine.txt", code=1) == [ascii("é\n\nb")] * 2


@pytest.mark.parametrize("content", [b"caf\xe9", "12\n".encode("utf-16-le")])
def test_a_file_that_is_not_text_is_refused(user, content):
    user.day()
    user.write("mine.txt", content)
    assert "mine.txt is not UTF-8" in user.aoc("run 2021 1 --input mine.txt", code=2)


def test_a_huge_input_is_refused(user):
    user.day()
    with user.write("huge.txt", b"").open("wb") as file:
        file.truncate(257 * 2**20)
    assert "256 MB" in user.aoc("run 2021 1 --input huge.txt", code=2)


@pytest.mark.process
def test_a_given_input_is_never_checked_against_the_account(user, site):
    site.stars[2021, 1] = 2
    user.day(PARCELS, PARCELS_EXAMPLE)
    user.aoc("fetch 2021 1")
    user.write("in/2021/01.txt", "1\n2\n")
    rows = user.rows("run 2021 1 --part 1 --input in/{year}/{day:02}.txt")
    assert [(row["input"], row["status"], row["answer"]) for row in rows] == [
        ("example", "pass", "42"),
        ("file", "unchecked", "3"),
    ]


@pytest.mark.parametrize("name", ["nowhere.txt", "in/{month}.txt", "solutions"])
def test_an_input_that_cannot_be_read_is_named(user, name):
    user.day()
    assert name in user.aoc(f"run 2021 1 --input {name}", code=2).err
