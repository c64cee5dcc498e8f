"""A friend's single file serves as the other side of `compare` and `shrink`."""

import pytest

from support.old_repository import PRINT, YEAR
from support.user import PARCELS, PARCELS_EXAMPLE


@pytest.mark.parametrize(
    "code", ["text = open('../data/x.txt').read()\nprint('hello')" + PRINT, PARCELS], ids=["script", "day"]
)
def test_a_friends_file_serves_from_anywhere(user, site, code):
    user.write("pyproject.toml", "[tool.sleigh]")
    mine = PARCELS.replace("sum(weights)", "sum(weights) - (200 in weights)")
    user.day(mine, PARCELS_EXAMPLE, year=YEAR, day=9)
    friend = user.write(user.home / "Downloads/solution (2).py", code)
    rows = user.aoc(["aoc", "compare", "--against", friend, "--json"], code=1).json["results"]
    assert [row["agrees"] for row in rows] == [True, False, True, True]
    assert [row["answer"] for row in rows] == ["599", None, "300", None]
    user.aoc(["aoc", "shrink", "--against", friend, "--output", "cut.txt"], code=1)
    assert user.read("cut.txt") == "200\n" and list(friend.parent.iterdir()) == [friend]


@pytest.mark.parametrize(
    "code",
    [
        "def total(w): return sum(w)\ndef part_one(text): return total(map(int, text.split()))\n"
        "def part_two(path): return max(map(int, open(path)))",
        "import aocd\ndef part1(text): return sum(map(int, text.split()))\n"
        "def part2(text): return max(map(int, text.split()))\ndef main(): aocd.submit(part1(aocd.data))\n"
        "open(__file__ + '.log', 'w')\nmain()",
    ],
    ids=["functions alone", "a main that submits"],
)
@pytest.mark.parametrize("examples", [PARCELS_EXAMPLE, None], ids=["an example", "no example"])
def test_a_friends_file_takes_the_same_path_whatever_it_defines(user, site, code, examples):
    user.write("pyproject.toml", "[tool.sleigh]")
    user.day(PARCELS, examples, year=YEAR, day=9)
    friend = user.write(user.home / "Downloads/friend.py", code)
    rows = user.aoc(["aoc", "compare", "--against", friend, "--json"]).json["results"]
    assert [row["agrees"] for row in rows] == [True] * 4
    assert list(friend.parent.iterdir()) == [friend] and not site.posts()


def test_a_friends_file_is_learnt_on_the_input_that_is_given(user):
    user.write("pyproject.toml", "[tool.sleigh]")
    user.day(PARCELS, year=YEAR, day=9)
    friend = user.write(user.home / "friend.py", "print('Part 1:', sum(map(int, open('input.txt'))))")
    words = f"compare --part 1 --against {friend} --input {user.home}/other.txt"
    assert [row["agrees"] for row in user.rows(words, env={"AOC_SESSION": None})] == [True, True]
