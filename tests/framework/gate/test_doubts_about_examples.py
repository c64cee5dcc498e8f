"""An example that is wrong, or needs what the day lacks, must not cost a right answer."""

import tomllib

import pytest

from support.user import PARCELS, PARCELS_EXAMPLE, RISES

FILE = "solutions/y2021/day01.toml"
WRONG_EXAMPLE = '[[example]]\ninput = "1\\n2"\npart1 = 9\n'


@pytest.fixture
def depths(user, site):
    user.write("pyproject.toml", "[tool.sleigh]")
    site.inputs[2021, 1] = "\n".join(map(str, range(1000, 1738))).encode()
    site.answers[2021, 1] = ("737", "735")
    site.articles[2021, 1] = ("<p>There is no example.</p>",) * 2


def test_the_reference_overrules_a_failing_example_and_muting_is_offered(user, site, depths):
    user.day(RISES, WRONG_EXAMPLE)
    done = user.aoc("submit")
    assert site.posts() == [("1", "737")] and "reference day agrees" in done
    assert "--mute 1" in done and "--mute 1" in user.aoc("run", code=1)
    user.aoc("examples --mute 1")
    assert [row["status"] for row in user.rows("run --part 1")] == ["skipped", "pass"]
    assert "muted" in user.aoc(["pytest", "-rs"])


def test_an_example_that_needs_a_parameter_waits_for_it(user, site):
    example = PARCELS_EXAMPLE.replace("42", "49") + 'params = { bonus = 7 }\n    needs = ["bonus"]'
    user.day(PARCELS, example)
    assert "part1(data, *, bonus=...)" in user.aoc("run")
    declaring = PARCELS.replace("part1(weights)", "part1(weights, *, bonus=0)")
    user.day(declaring.replace("sum(weights)", "sum(weights, bonus)"))
    assert [row["status"] for row in user.rows()] == ["pass", "unchecked", "skipped", "unchecked"]
    user.write(FILE, example.replace("bonus = 7", "bonus = 7, stpes = 1"))
    assert "stpes" in user.aoc("run", code=2)


def test_the_row_and_the_hold_repeat_a_caveat(user, site):
    site.articles[2021, 1] = (
        "<p>For example:</p><pre><code>4\n15</code></pre><p>After 3 days it is <code><em>57</em></code>.</p>"
        "<p>What is it after 90 days?</p>",
    )
    user.day()
    user.aoc("examples")
    assert " ".join(user.aoc("submit", code=1).text.split()).count("seems to use 3 days") == 2


def test_muting_is_for_the_part_that_fails(user):
    user.day(PARCELS, PARCELS_EXAMPLE + "# Mine\n")
    assert "does not fail" in user.aoc("examples --mute 1", code=2)
    assert "no example 2" in user.aoc("examples --mute 2", code=2)
    user.write(FILE, user.read(FILE).replace("part2 = 23", "part2 = 24"))
    terminal = user.terminal("watch")
    terminal.expect("x mute")
    terminal.type("x")
    terminal.expect("Muted three parcels for part 2(?s:.*)part 2  three parcels +muted")
    assert tomllib.loads(user.read(FILE))["example"][0]["muted"] == [2]
    assert user.read(FILE).endswith("muted = [2]\n# Mine\n")


def test_more_gives_each_open_part_an_example_from_the_reference(user, site, depths):
    user.day(RISES)
    assert "--more" in user.aoc("examples")
    assert "reference day's own" in user.aoc("examples --more")
    assert [(row["part"], row["status"]) for row in user.rows("run --examples-only")] == [(1, "pass")]
    site.stars[2021, 1] = 1
    assert "part 2" in user.aoc("examples --more") and "Nothing new" in user.aoc("examples --more")


def test_more_answers_part_ones_example_but_never_the_real_input(user, site):
    lab = ".#...\n....#\n.....\n.^...\n...#."
    site.articles[2024, 6], site.stars[2024, 6] = ("<p>There is no example.</p>",) * 2, 1
    for real, origin in ((lab, "own examples"), ("^....\n.....", "to the example of part 1")):
        site.inputs[2024, 6] = real.encode()
        user.day("", f"[[example]]\ninput = '''\n{lab}'''\npart1 = 9", year=2024, day=6)
        user.aoc("fetch 2024 6 --refresh")
        assert origin in user.aoc("examples 2024 6 --more")


def test_a_pair_of_numbers_is_sent_if_the_examples_answer_is_one(user, site):
    site.answers[2021, 1] = ("12,345", "1")
    user.day(
        "def part1(text): return '12,345' if '200' in text else '4,2'",
        "[[example]]\ninput = '4'\npart1 = '4,2'",
    )
    assert "12,345 is right" in user.aoc("submit")
