"""Guessing examples, on invented pages. In their text, `x` is code and [[x]] is a highlighted answer."""

import re
import time

import pytest

from sleigh.plugins.examples.guessing import guess_examples

CRATES = "3 red\n4 blue"
MORE_CRATES = "5 red\n6 blue\n7 green\n8 red"
QUESTION = "<em>How many baubles are there?</em>"


def block(text):
    return f"<pre><code>{text}\n</code></pre>"


def items(*texts):
    return "<ul>" + "\n".join(f"<li>{text}</li>" for text in texts) + "</ul>"


def article(*passages, question=QUESTION):
    body = "\n".join(p if p.startswith(("<pre", "<ul")) else f"<p>{p}</p>" for p in (*passages, question))
    body = re.sub(r"\[\[(.*?)]]", r"<code><em>\1</em></code>", body)
    body = re.sub(r"`(.*?)`", r"<code>\1</code>", body)
    return f'<article class="day-desc"><h2>--- Baubles ---</h2>{body}</article>'


def guessed(*pieces):
    return {example.input: dict(example.answers) for example in guess_examples("".join(pieces))}


def caveat(*pieces):
    [example] = guess_examples("".join(pieces))
    return example.caveat


OPENING = ("You list the crates (your puzzle input). For example:", block(CRATES))
PART_ONE = article(*OPENING, "In this example, there are [[7]] baubles.")
TWO_EXAMPLES = article(
    *OPENING, "That makes [[7]].", "Here is a larger example:", block(MORE_CRATES), "So, [[26]]."
)


def test_both_parts_share_one_example():
    assert guessed(PART_ONE, article("In the above example, [[12]] are left.")) == {CRATES: {1: "7", 2: "12"}}


@pytest.mark.parametrize("html", ["", "<p>For example:</p><pre>1</pre><code><em>2</em></code>", "<article>"])
def test_a_page_without_an_article_has_no_examples(html):
    assert guess_examples(html) == []


def test_the_first_block_may_be_decoration():
    page = article("A sign reads:", block("NO RUNNING"), *OPENING, "That makes [[7]].")
    assert guessed(page) == {CRATES: {1: "7"}}


def test_a_diagram_may_follow_the_answer():
    page = article(*OPENING, "There are [[7]] baubles, hung as follows:", block("o-o-o\no-o-o-o"))
    assert guessed(page) == {CRATES: {1: "7"}}


def test_a_redrawn_grid_is_no_new_input():
    grid = "#...\n.#..\n...#"
    page = article(
        "For example:", block(grid), "Consider the path:", block("#...\n.#.#\n...#"), "It has [[3]]."
    )
    assert guessed(page) == {grid: {1: "3"}}


def test_a_block_of_another_form_is_no_new_input():
    page = article(*OPENING, "For example, consider this shelf:", block("|--|--|"), "In all there are [[7]].")
    assert guessed(page) == {CRATES: {1: "7"}}


def test_a_trace_gives_its_initial_state():
    trace = block("Initial row:\n8 9\n\nAfter 1 shake:\n9 8 1")
    assert guessed(article("Here is an example:", trace, "It ends with [[3]].")) == {"8 9": {1: "3"}}


def test_the_last_highlight_is_the_answer_and_steps_are_not():
    page = article(
        *OPENING, "Red gives [[3]].", "The total is `3 + 4 = <em>7</em>`.", items("Blue is [[4]].")
    )
    assert guessed(page) == {CRATES: {1: "7"}}


def test_a_plain_answer_must_echo_the_question():
    page = article(*OPENING, "In this example, there are `7` baubles on shelf `2`, near door `9`.")
    assert guessed(page) == {CRATES: {1: "7"}}


def test_an_answer_may_come_before_its_input():
    page = article(*OPENING, "That makes [[7]].", "This list has [[26]] baubles:", block(MORE_CRATES))
    assert guessed(page) == {CRATES: {1: "7"}, MORE_CRATES: {1: "26"}}


def test_an_answer_may_be_a_word():
    page = article(*OPENING, "In this example, the password is `rb`.", question="What is the password?")
    assert guessed(page) == {CRATES: {1: "rb"}}


def test_two_highlighted_factors_are_multiplied():
    page = article(
        *OPENING, "There are [[3]] red and [[4]] blue.", question="What is red multiplied by blue?"
    )
    assert guessed(page) == {CRATES: {1: "12"}}


def test_an_excerpt_is_no_new_input():
    page = article(*OPENING, "Consider one crate:", block("3 red"), "All crates together hold [[7]].")
    assert guessed(page) == {CRATES: {1: "7"}}


def test_an_announced_trace_replays_the_main_input():
    trace = block("== Day 1 ==\nA crate falls.")
    second = article("For example:", block("1 red"), "Here is a full example:", trace, "That leaves [[9]].")
    assert guessed(PART_ONE, second) == {CRATES: {1: "7", 2: "9"}}


def test_part_two_may_bring_a_new_input():
    second = article("For example:", block(MORE_CRATES), "Unlike the example from before, this has [[2]].")
    assert guessed(PART_ONE, second) == {CRATES: {1: "7"}, MORE_CRATES: {2: "2"}}


def test_part_two_may_name_earlier_inputs():
    second = article("The larger example now has [[40]], and the first example has [[9]].")
    assert guessed(TWO_EXAMPLES, second) == {CRATES: {1: "7", 2: "9"}, MORE_CRATES: {1: "26", 2: "40"}}


def test_part_two_may_return_from_an_illustration():
    second = article("For example:", block("1 red"), "Using the same crates as before, you get [[9]].")
    assert guessed(PART_ONE, second) == {CRATES: {1: "7", 2: "9"}}


def test_a_list_of_inline_examples():
    examples = items("`oo-o` and `o-oo` both hold `3` baubles.", "`--o` holds `1` bauble, because `2` fell.")
    assert guessed(article("For example:", examples)) == {"oo-o": {1: "3"}, "o-oo": {1: "3"}, "--o": {1: "1"}}


def test_listed_verdicts_count_one_or_nothing():
    examples = items("`abba` is shiny.", "`abcd` is not shiny because it fades.")
    page = article("For example:", examples, question="How many labels are shiny?")
    assert guessed(page) == {"abba": {1: "1"}, "abcd": {1: "0"}}


def test_a_list_that_is_summed_up_is_one_input():
    examples = items("`oo` holds `2` baubles.", "`ooo` holds `3` baubles.")
    page = article("For example:", examples, "For the strings above, the total number of baubles is `5`.")
    assert guessed(page) == {"oo\nooo": {1: "5"}}


def test_listed_lines_of_an_input_are_no_examples():
    lines = items("`3 red` holds `3` baubles.", "`4 blue` holds `4` baubles.")
    assert guessed(article(*OPENING, "For example:", lines)) == {}


def test_an_input_in_prose():
    page = article("For example, suppose your string is `o-o-o`.", "It would hold [[3]] baubles.")
    assert guessed(page) == {"o-o-o": {1: "3"}}


@pytest.mark.parametrize(
    ("passage", "question"),
    [
        ("The example crates stand by door `9` today.", QUESTION),
        ("For example, a gold crate would hold [[5]].", QUESTION),
        ("If you had a ton, your answer would be [[5]].", QUESTION),
        ("You have time for [[500]] trips.", "How many baubles fit in 500 trips?"),
        ("The best crate is [[red]].", QUESTION),
        ("There are [[3]] red, and some blue.", "What do you get if you multiply red by blue?"),
        ("The picture appears after [[3]] seconds.", "What message do the baubles answer_text?"),
    ],
)
def test_silence_when_unsure(passage, question):
    assert guessed(article(*OPENING, passage, question=question)) == {}


def test_a_grid_row_is_no_answer():
    page = article("For example:", block("abc\ndef"), "The top row is [[abc]].", question="What is left?")
    assert guessed(page) == {}


def test_a_caveat_names_the_differing_parameter():
    page = article(*OPENING, "After 6 days, there are [[7]].", question="How many are there after 90 days?")
    assert caveat(page) == "Part 1 seems to use 6 days here, but 90 days on the real input."


def test_a_caveat_for_a_count_worded_differently():
    page = article(
        *OPENING, "After the ten swaps, [[7]] remain.", question="Swap 500 pairs. How many remain?"
    )
    assert caveat(page) == "Part 1 seems to stop after ten here, but after 500 on the real input."


def test_no_caveat_once_the_example_reaches_the_real_parameter():
    story = "After 6 days, there are `5`. After 90 days, there are [[7]]."
    assert caveat(article(*OPENING, story, question="How many are there after 90 days?")) == ""


@pytest.mark.parametrize(
    ("remark", "word"),
    [
        ("In this example, however, the tree is only `5` high.", "smaller"),
        ("(Wrapped for legibility.)", "wrap"),
    ],
)
def test_a_caveat_follows_a_remark(remark, word):
    assert word in caveat(article(*OPENING, remark, "That makes [[7]]."))


def test_blocks_lose_their_markup_but_keep_their_spaces():
    page = article("For example:", block("  a -&gt; <em>b</em> \n\n&lt;c&amp;d\n"), "That makes [[7]].")
    assert guessed(page) == {"  a -> b \n\n<c&d": {1: "7"}}


def test_the_users_own_data_is_never_read():
    own = "<p>Your puzzle answer was <code><em>99</em></code>.</p>"
    own += '<p>Your puzzle input was <code class="puzzle-input"><em>88</em></code>.</p>'
    assert guessed(PART_ONE, own) == guessed(PART_ONE.replace("</article>", ""), own) == {CRATES: {1: "7"}}


@pytest.mark.parametrize("tag", ["</p>", "</code>", "</em>", "</pre>", "</article>"])
def test_closing_tags_may_be_missing(tag):
    page = PART_ONE + article("In the above example, that leaves [[12]]")
    page = page.replace("</em></code> baubles", "</em></code>").replace("</code>.", "</code>")
    assert guessed(page.replace(tag, "")) == {CRATES: {1: "7", 2: "12"}}


@pytest.mark.parametrize(
    "repeated",
    [
        "<p>The first example has <code><em>{0}</em></code>. For example:</p><pre>{0} red</pre>",
        "<p>For example:</p><ul><li><code>o{0}</code> holds <code>{0}</code> baubles.</li></ul>",
        "the example <code>{0}</code> ",
        "<p><em>{0}",
    ],
)
def test_a_huge_page_is_read_quickly(repeated):
    page = "<article>" + "".join(map(repeated.format, range(5000)))
    start = time.process_time()
    guess_examples(page)
    assert time.process_time() - start < 10
