"""Pages of our own for puzzles that the reference has."""

import tomllib

import pytest

from support.stand_in import page

DEPTHS = "10\n12\n11\n15\n16\n20"
FALSE_GUESS = f"""<p>For example, suppose you have this report:</p><pre><code>{DEPTHS}</code></pre>
<p>In this example, <code><em>4</em></code> depths increase, and the last is <code><em>20</em></code>.</p>
<p><em>How many depths increase?</em></p>"""
DIAGRAM_FIRST = f"""<p>For example, the sea floor looks like this:</p><pre><code>~~~\n#~~\n###</code></pre>
<p>In this example, there are <code><em>4</em></code> increases. The sonar saw</p>
<pre><code>{DEPTHS}</code></pre><p>with its <code>4</code> increases.</p>
<p><em>How many increases?</em></p>"""
FEWER_DAYS = """<p>For example, suppose you have these fish:</p><pre><code>1,2</code></pre>
<p>By day <code>5</code>, the total is <code><em>4</em></code>.</p><p><em>How many fish are there?</em></p>"""
LISTED = """<p>Packets nest. A reader of <code>B0A</code> would find <code>5</code> there.</p>
<p><em>What is the sum?</em></p>"""


@pytest.fixture
def stored(user, site):
    def store(day, title, article):
        html = f'<article class="day-desc"><h2>--- Day {day}: {title} ---</h2>{article}</article>'
        site.overrides[f"/2021/day/{day}"] = page(html)
        user.write("page.html", html)
        file = user.day(day=day).with_suffix(".toml")
        user.aoc(f"examples 2021 {day}")
        return tomllib.loads(user.read(file))["example"] if file.exists() else []

    return store


@pytest.mark.parametrize("article", [FALSE_GUESS, DIAGRAM_FIRST], ids=["a step's number", "a diagram"])
def test_a_false_guess_is_mended_but_the_pure_guess_is_not(user, stored, article):
    assert stored(1, "Sonar Sweep", article) == [{"input": DEPTHS + "\n", "part1": 4}]
    (pure,) = user.aoc("examples 2021 1 --page page.html --json").json["examples"]
    assert (pure["input"], pure["part1"]) != (DEPTHS, "4")


def test_an_answer_that_the_page_does_not_show_is_never_stored(stored):
    assert stored(1, "Sonar Sweep", FALSE_GUESS.replace(">4<", ">9<")) == []


def test_an_example_with_other_parameters_is_stored_with_them_in_a_comment(user, stored):
    assert stored(6, "Lanternfish", FEWER_DAYS) == [{"input": "1,2\n", "part1": 4}]
    assert "# Part 1 seems to have days = 5 here, but 80 on" in user.read("solutions/y2021/day06.toml")


def test_an_input_in_a_sentence_is_found(stored):
    assert stored(16, "Packet Decoder", LISTED) == [{"input": "B0A\n", "part1": 5}]


def test_a_long_answer_may_stand_further_down(stored):
    article = "<p>Take <code>0,40</code>.</p><p>They meet.</p><p>That burns <code>{}</code> fuel.</p>"
    assert stored(7, "The Treachery of Whales", article.format(40)) == []
    article = article.replace("0,40", "0,400").format(400)
    assert stored(7, "The Treachery of Whales", article) == [{"input": "0,400\n", "part1": 400}]


def test_a_captioned_block_is_found_with_its_parameter(user, stored):
    article = """<pre><code>At first:\n1,2\n\nLater:\n0,1</code></pre>
        <p>Day <code>18</code> brings <em>12 fish</em>.</p>"""
    assert stored(6, "Lanternfish", article) == [{"input": "1,2\n", "part1": 12}]
    assert "days = 18 here" in user.read("solutions/y2021/day06.toml")


@pytest.mark.parametrize("prose", ["Sonar <code>1</code> is on.", "What does sonar <em>1</em> see?"])
def test_a_value_that_matches_by_chance_is_no_answer(stored, prose):
    assert stored(1, "Sonar Sweep", f"<pre><code>3\n2\n5\n4</code></pre><p>{prose}</p>") == []


def test_the_reference_does_not_judge_another_puzzle_of_the_same_date(stored):
    assert stored(1, "Parcels", FALSE_GUESS.replace(">4<", ">9<")) == [{"input": DEPTHS + "\n", "part1": 20}]
