"""Reading a page, whatever the state of its markup."""

import time

from sleigh.plugins.examples.guessing import guess_examples
from support.baubles import CRATES, OPENING, PART_ONE, answers, block, each, items, part


def test_both_parts_share_one_example():
    [example] = guess_examples(PART_ONE + part("That leaves [[12]]."))
    assert (example.input, example.answers, example.caveat) == (CRATES, {1: "7", 2: "12"}, "")


@each("", "<p>For example:</p><pre>1</pre><p><code><em>2</em></code>", "<article>", part(*OPENING))
def test_a_page_without_an_article_or_an_answer_has_no_examples(html):
    assert guess_examples(html) == []


@each(
    ("  a -&gt; <em>b</em> \n\n&lt;c&amp;d\n", "  a -> b \n\n<c&d"),
    ("a\r\nb", "a\nb"),
    ("a<br>b<!-- c -->", "ab"),
)
def test_blocks_lose_their_markup_but_keep_their_spaces(markup, text):
    assert answers(part("For example:", block(markup), "That makes [[7]].")) == {text: "7"}


@each(("o<br>{|\n}-", "o\n-"), ("<em>o</em>-", "o-"), ("o\ufffc-", "o-"))
def test_inline_code_loses_its_markup(markup, text):
    assert answers(part("For example:", items(f"`{markup}` holds `1` bauble."))) == {text: "1"}


@each(
    ('{Look.|Look!|Why?|(Look.)|"Look."} Note the [[5]].', {}),
    ("Note the glue, e.g. the above [[7]].", {CRATES: "7"}),
    ("Your answer, e.g. for trees, is [[5]].", {}),
    ("That makes " + "very " * 100 + "[[7]].", {CRATES: "7"}),
    ("That makes " + "very " * 300 + "[[7]].", {}),
    ("There are <b>7</b> baubles.", {}),
    ("There are <i>`7`</i> hooks.", {}),
    ("You hang <em> `7` </em> today.", {CRATES: "7"}),
)
def test_prose_is_read_by_the_sentence(prose, expected):
    assert answers(part(*OPENING, prose)) == expected


@each(
    "<p>Your puzzle answer was sent. It is <code><em>99</em></code>.",
    '<p><code class="puzzle-input"><em>88</em></code>',
)
def test_the_users_own_data_is_never_read(own):
    assert answers(PART_ONE + own) == answers(PART_ONE.replace("</article>", own)) == {CRATES: "7"}


@each("</{p|code|em|pre|article}>")
def test_closing_tags_may_be_missing(tag):
    page = part(*OPENING, "That makes [[7]]") + part("That leaves [[12]]")
    [example] = guess_examples(page.replace(tag, ""))
    assert (example.input, example.answers) == (CRATES, {1: "7", 2: "12"})


@each(
    "<p>The larger example has <code><em>#</em></code>. For example:</p><pre># red</pre>",
    "<p>For example:</p><ul><li><code>o#</code> holds <code>#</code> baubles.</li></ul>",
    "the example <code>#</code> ",
    "What is <code>#</code>? ",
    "<p><em>#",
)
def test_the_work_grows_no_faster_than_the_page(repeated):
    def seconds(times):
        page = "<article>" + "".join(repeated.replace("#", str(number)) for number in range(times))
        start = time.process_time()
        guess_examples(page)
        return time.process_time() - start

    assert seconds(4000) < 30 * seconds(400) + 0.5  # Quadratic work would take a hundred times as long.
