"""Lists of examples, and lists that only look like them."""

from support.baubles import CRATES, HOW_MANY, MORE, OPENING, answers, block, each, items, part

TWO = ("`oo` holds `2` baubles.", "`ooo` holds `3` baubles.")
THREE = (*TWO, "`oooo` holds `4` baubles.")
BY_TWO = {"oo": "2", "ooo": "3"}
BY_THREE = {**BY_TWO, "oooo": "4"}
SHINY = "How many labels are shiny?"


def listed(*texts, question=HOW_MANY):
    return answers(part("For example:", items(*texts), question=question))


@each(
    ("`o-` holds `1` bauble, because `2` fell.", {"o-": "1"}),
    ("The string `o-` is odd. It gives `1` away.", {"o-": "1"}),
    ("`o-` holds *1* today.", {"o-": "1"}),
    ("`o-` holds `1` today.", {}),
    ("`o-`{ and|,|, and} `-o` {both|all|each} hold `1` bauble.", {"o-": "1", "-o": "1"}),
    ("`o-` and `-` hooks hold `1` bauble.", {"o-": "1"}),
    ("`12` holds `1` bauble.", {"12": "1"}),
    ("A heap of `12` baubles is odd.", {}),
    ("`12`{ and `5`| or `5`|, and `5`| hooks;| hooks,} hold `1` bauble.", {}),
    ("`o-` {means|sets} `1` bauble.", {}),
    ("Everybody who has ever worked here will tell you at length that `o-` holds `1` bauble.", {}),
    ("`oo` holds `2` baubles too.", {}),
)
def test_an_item_gives_its_inputs_and_then_their_answer(item, expected):
    assert listed(*TWO, item) == BY_TWO | expected


@each(
    ("{Start with|First,|At first,|After noon,|The first one,} `oo` holds `2` baubles.", TWO[1]),
    (TWO[0], "`oo` holds `3` baubles."),
    (TWO[0], "Mind the glue."),
)
def test_a_list_of_something_else_gives_nothing(first, second):
    assert listed(first, second) == {}


def test_one_item_may_be_a_whole_list():
    assert listed(TWO[0]) == {"oo": "2"}


@each(("oo", BY_TWO), ("12", {}))
def test_part_two_may_list_the_same_inputs_again(text, expected):
    texts = (f"`{text}` holds `2` baubles.", TWO[1] if expected else "`34` holds `3` baubles.")
    assert answers(part("For example:", items(*texts)), part("Now:", items(*texts))) == expected


def test_a_listed_input_may_be_an_earlier_block():
    first = part("For example:", block("oo"), "That makes [[1]].")
    assert answers(first, part("Now:", items(*TWO))) == BY_TWO


@each(("oo", {"oo": "8"}), ("o-o", {**BY_TWO, "o-o": "8"}))
def test_a_later_list_about_the_same_input_replaces_an_earlier_one(text, expected):
    later = items(f"`{text}` holds `8` baubles.")
    assert answers(part("For example:", items(*TWO), "For example:", later)) == expected


def test_listed_lines_of_an_input_are_no_examples():
    lines = items("`3 red` holds `3` baubles.", "`4 blue` holds `4` baubles.")
    assert answers(part(*OPENING, "For example:", lines)) == {}


@each(
    ("Consider:", "ooooo", "There are `5` baubles.", {**BY_TWO, "ooooo": "5"}),
    ("Consider:", "o\no", "There are `5` baubles.", {"o\no": "5"}),
    ("Consider:", "#-#", "There are `5` baubles.", {"#-#": "5"}),
    ("Here is a sketch:", "#-#", "There are `5` baubles.", BY_TWO),
    ("Here is a sketch:", "#-#", "That makes [[5]].", {"#-#": "5"}),
)
def test_beside_a_block_listed_inputs_must_have_its_form(introduction, text, prose, expected):
    assert answers(part(introduction, block(text), prose, "For example:", items(*TWO))) == expected


def test_an_inline_input_stands_beside_a_list():
    page = part("Suppose it is `#-#`. There are `5` baubles.", "For example:", items(*TWO))
    assert answers(page) == {**BY_TWO, "#-#": "5"}


@each(
    (f"There are `7` baubles in:{block(CRATES)}", f"There are `26` baubles in:{block(MORE)}"),
    (f"{block(CRATES)}There are `7` baubles.", f"{block(MORE)}There are `26` baubles."),
)
def test_in_a_list_of_blocks_only_a_colon_points_forward(first, second):
    assert answers(part("For example:", items(first, second))) == {CRATES: "7", MORE: "26"}
