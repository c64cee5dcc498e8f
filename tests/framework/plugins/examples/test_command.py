import tomllib

import pytest

from support.stand_in import PART_ONE, page

FILE = "solutions/y2021/day01.toml"


@pytest.fixture
def stored(user):
    user.day()
    return lambda: tomllib.loads(user.read(FILE)).get("example", [])


@pytest.mark.process
def test_a_part_solved_in_the_browser_brings_its_example(user, site, stored):
    user.aoc("examples")
    assert "# Guessed" in user.read(FILE)
    site.stars[2021, 1] = 1
    user.aoc("examples")
    assert stored() == [{"input": "4\n15\n23\n", "part1": 42, "part2": 23}]
    assert "Nothing new" in user.aoc("examples")


def test_what_the_user_wrote_is_never_changed(user, site, stored):
    mine = "# Mine\r\n[[example]]\r\ninput = '''\r\n4\r\n15\r\n23'''\r\npart1   = 41 # on purpose\r\n"
    user.write(FILE, mine.encode())
    site.stars[2021, 1] = 1
    user.aoc("examples 2021 1")
    assert (user.root / FILE).read_bytes().startswith(mine.encode())
    assert stored() == [{"input": "4\n15\n23", "part1": 41, "part2": 23}]


@pytest.mark.parametrize("edit", [lambda text: "", lambda text: text.replace("15", "16")])
def test_a_deleted_or_corrected_guess_does_not_come_back(user, stored, edit):
    user.aoc("examples")
    user.write(FILE, edited := edit(user.read(FILE)))
    user.aoc("examples")
    user.aoc("new 2021 1")
    assert user.read(FILE) == edited


@pytest.mark.parametrize("content", ["[[example", "example = [{ input = '1', part1 = 1 }]"])
def test_a_file_that_cannot_be_added_to_is_left_alone(user, stored, content):
    user.write(FILE, content)
    assert "day01.toml" in user.aoc("examples", code=2)
    assert user.read(FILE) == content


@pytest.mark.process
def test_picking_the_second_of_three_blocks(user, site, stored):
    site.articles[2021, 1] = ("".join(f"<pre><code>{n}{n} &lt;\n</code></pre>" for n in (1, 2, 3)),)
    assert "Block 3" in user.aoc("examples --pick", stdin="2\n007\n")
    assert stored() == [{"input": "22 <\n", "part1": "007"}]
    user.aoc("examples --pick", stdin="4\n", code=2)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_a_saved_page_is_only_printed(user, site, encoding):
    html = page(f'<article class="day-desc">{PART_ONE}</article>').body
    user.write("page.html", html.replace("\n", "\r\n").encode(encoding))
    assert user.aoc("examples --page page.html --json").json == {
        "examples": [{"input": "4\n15\n23", "part1": "42", "part2": None, "params": {}}]
    }
    assert not site.requests and not (user.root / "solutions").exists()


def test_a_plugin_may_do_better(user, stored):
    code = """
        import sleigh

        @sleigh.hookimpl
        def sleigh_page_examples(html):
            return [sleigh.Example("9", {1: 9}, "better", {"size": 3}, caveat="Look\\nout")]
    """
    user.install("clever", code)
    user.aoc("examples")
    assert stored() == [{"name": "better", "input": "9\n", "part1": 9, "params": {"size": 3}}]
    assert "# Look out" in user.read(FILE)


def test_part_two_joins_the_example_with_the_same_parameters(user, site, stored):
    example = '[[example]]\ninput = "4\\n15\\n23"\npart1 = 1\n'
    user.write(FILE, example + "params = { k = 2 }\n" + example)
    site.stars[2021, 1] = 1
    user.aoc("examples")
    assert [each.get("part2") for each in stored()] == [None, 23]
