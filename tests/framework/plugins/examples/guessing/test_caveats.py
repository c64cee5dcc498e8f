"""Warnings that an example differs from the real input."""

from sleigh.plugins.examples.guessing import guess_examples
from support.baubles import HOW_MANY, OPENING, each, items, part

DAYS = "How many are left in 90 days?"


def caveat(*passages, question=HOW_MANY):
    [example] = guess_examples(part(*OPENING, *passages, "That makes [[7]].", question=question))
    return example.caveat


@each(
    ("Wait {6|six|6 more|6 full} days.", DAYS, "use 6 days here, but 90 days"),
    ("Wait 6 days." + " Rest." * 20, DAYS, "use 6 days here, but 90 days"),
    (f"</p>{items('Wait 6 days.')}<p>", DAYS, "use 6 days here, but 90 days"),
    ("Wait 6 days. Rest 7 days.", DAYS, "use 6 days here, but 90 days"),
    ("Look at `y=6`.", "How many are at `y = 90`?", "use y=6 here, but y=90"),
    ("Use a 3x3 box.", "How many fit a 9x9 box?", "use a size of 3x3 here, but a size of 9x9"),
    (
        "Stop after {|the next }ten swaps. Rest.",
        "Swap 500 pairs. How many?",
        "stop after ten here, but after 500",
    ),
)
def test_a_caveat_names_the_parameter_that_differs(prose, question, expected):
    assert caveat(prose, question=question) == f"Part 1 seems to {expected} on the real input."


@each(
    ("Wait 6 days. Wait 90 days.", DAYS),
    ("Wait 6 days." + " Rest." * 50, DAYS),
    ("Wait 6 hours.", DAYS),
    ("Elf 6 {has|was|plus} glue.", "Elf 9 has one, elf 9 was here, 9 plus 1. How many?"),
    ("Look at `y=6..8`.", "How many are at `y=90`?"),
    ("Stop after ten swaps. Rest. Rest.", "Swap 500 pairs. How many?"),
    ("Take 500. Stop after ten swaps.", "Swap 500 pairs. How many?"),
    ("Stop after lunch and then do ten swaps.", "Swap 500 pairs. How many?"),
    ("This example, however, is only here to show you all 5 colours.", HOW_MANY),
    ("Elf 6 is here.", "Elf 9 is gone. How many?"),
    ("Stop after ten swaps.", "Swap two pairs. How many?"),
    ("The tree, however, is only `5` high.", HOW_MANY),
    ("This example is tidy.", HOW_MANY),
)
def test_no_caveat_where_nothing_differs(prose, question):
    assert caveat(prose, question=question) == ""


@each(*enumerate(["two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"], 2))
def test_a_spelt_number_is_the_same_as_its_digits(number, word):
    assert f"but {number} days" in caveat("Wait 90 days.", question=f"How many are left in {word} days?")


@each(
    (
        "For this example, {suppose|however,|instead,|which is odd,} it is {only|just about} `5` high.",
        "smaller",
    ),
    ("This example has `5` {instead of|rather than} `50`.", "smaller"),
    ("This example has a smaller {grid|space|floor area}.", "smaller"),
    ("It {is wrapped|has line breaks} for {legibility|readability|short lines}.", "wrap"),
)
def test_a_remark_gives_one_caveat(remark, word):
    assert caveat(remark, remark).count(word) == 1
