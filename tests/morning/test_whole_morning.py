from support.stand_in import TOKEN

PART_1 = "def part1(text):\n    return sum(map(int, text.split()))\n"
PART_2 = "def part2(text):\n    return max(map(int, text.split()))\n"


def test_from_an_empty_folder_to_two_stars(user, site):
    (user.root / "pyproject.toml").unlink()
    del user.env["AOC_SESSION"]
    user.set_clock("2025-12-03T04:58:30Z")
    user.aoc("init")
    user.aoc("login", stdin=TOKEN)
    assert "total weight" in user.aoc("new --wait")

    terminal = user.terminal("watch")
    terminal.expect("not written yet")
    user.day(PART_1, year=2025, day=3)
    terminal.expect(r"✓ part 1  example 1 .* 42")
    terminal.type("s")
    terminal.expect("600 is right")
    terminal.expect("heaviest parcel")
    terminal.expect("Added an example .* part 2 = 23")
    terminal.expect("✓ part 1  input")
    user.day(PART_1 + PART_2, year=2025, day=3)
    terminal.expect(r"✓ part 2  example 1 .* 23")
    terminal.type("s")
    terminal.expect("2025 day 3 is complete")
    terminal.type("q")

    assert terminal.finish() == 0
    assert site.posts() == [("1", "600"), ("2", "300")]
    assert len(site.requests) <= 10
    assert {row["status"] for row in user.rows("run")} == {"pass"}
