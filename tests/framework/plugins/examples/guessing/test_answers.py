"""Which value is the answer, on a page whose input is not in doubt."""

from support.baubles import CRATES, HOW_MANY, MORE, OPENING, PART_ONE, answers, block, each, items, part

WEIGHT = "What is the weight of the red baubles on the tree?"
PRODUCT = "What if you multiply red by blue?"


def answer(prose, question=HOW_MANY):
    return answers(part(*OPENING, prose, question=question)).get(CRATES)


@each(
    ("Red makes [[3]] baubles. Blue brings it to [[7]] by noon.", "7"),
    ("You hang [[7]], and there are `3` baubles.", "7"),
    ("You hang [[7]], and there are {*3*|*3 baubles*|*about `3` baubles*}.", "7"),
    ("That makes `3 + 4 = *7*`.", "7"),
    ("That makes `3+4=*7*`.", "7"),
    ("That makes `3-4=*-1*`.", "-1"),
    ("That makes *`7`*.", "7"),
    ("That makes `*7*1`.", None),
    # A highlight that seems beside the point needs a strong sign.
    ("You hang [[7]] {because|since} [[3]] fell.", "7"),
    ("You hang [[7]] (and drop [[3]]).", "7"),
    ("Some fall (and [[7]] baubles stay).", "7"),
    ("{Suppose|Imagine|Assume} you hang [[3]].", None),
    ("You rest {after|within|every|later than} [[3]] trips.", None),
)
def test_the_last_highlight_is_the_answer(prose, expected):
    assert answer(prose) == expected


@each(
    # Counting what the question asks for is a strong sign, which needs one more.
    ("Elves hang `7` baubles daily.", None),
    ("Elves hang `7` {baubles|shiny baubles|is the bauble count} daily, see.", None),
    ("It {is|will be|was|produces|gives|takes} `7` baubles.", "7"),
    ("There are {|only |just |now |still }`7` baubles.", "7"),
    ("You get `7` {bauble|shiny baubles|is the bauble count}.", "7"),
    ("A heap of `7` baubles forms.", "7"),
    ("{So|Therefore|In total|To answer}, elves hang `7` baubles.", "7"),
    ("In this example, elves hang `7` baubles.", "7"),
    ("As seen above, elves hang `7` baubles.", "7"),
    ("Elves hang {*7*|*7 shiny baubles*|*about `7`*} baubles daily.", "7"),
    ("Elves hang *7 very shiny* baubles.", None),
    ("Elves hang *7 shiny baubles* daily.", "7"),
    ("7 baubles", None),
    ("Elves hang *7 baubles on a tree* daily.", None),
    ("So `7` is not at all baubles.", None),
    ("Elves hang *7* at noon.", None),
    ("Elves hang *7*.", None),
    ("The answer is `7`{.|!}", "7"),
    ("(The answer is `7`.)", "7"),
    ("The answer is `7` today.", None),
    # The best support wins, and emphasis beats any support.
    ("So there are `7` baubles. There are `3` baubles.", "7"),
    ("Elves hang *7* baubles. So there are `3` baubles.", "7"),
    # No support helps a value that is beside the point.
    ("Few fall, because in total there are `3` baubles.", None),
    ("Few fall because of glue, so there are `7` baubles.", "7"),
    ("Because few fall, there are `7` baubles.", "7"),
    ("Few fall (in total there are `3` baubles).", None),
    ("Few fall (sadly), and there are `7` baubles.", "7"),
)
def test_a_plain_value_needs_several_signs(prose, expected):
    assert answer(prose) == expected


@each(
    ("The weight of red ones comes to `7`.", "7"),
    ("It is `7` on it.", None),
    ("The weight comes to `7`.", None),
    ("The weight of red baubles on the tree nears `7` today.", None),
    ("The weight of red ones worries everybody, who then goes home by bus `7`.", None),
)
def test_an_echo_of_the_question_is_a_sign(prose, expected):
    assert answer(prose, WEIGHT) == expected


@each("{the|and|are|you|your|what|how|many|does|that|this|for|with|from|will|would|can|have|there|after|all}")
def test_filler_is_no_echo(word):
    assert answer(f"It is `7` {word}.", f"Count {word}?") is None


@each(
    ("You have time for [[500]].", "How many baubles fit in 500 trips?", None),
    ("You have room for [[50]].", "How many baubles fit in 50 trips?", "50"),
    ("There are `50` baubles.", "Make 50 trips. How many baubles fit?", None),
    ("There are `5` baubles.", "Make 5 trips. How many baubles fit?", "5"),
    ("There are `50` baubles.", "The example had 50. How many baubles fit?", "50"),
    ("There are `6` trips.", "How many baubles fit in 50 trips?", None),
    ("There are `6` baubles.", "Of the 50 baubles, how many baubles fall?", "6"),
    ("There are `6` baubles.", "How many baubles are left of 50 baubles?", "6"),
    ("So the baubles go to elf `2`.", "How many baubles go to elf 1?", None),
    ("So the baubles come to `7`.", "How many baubles belong to 1 elf?", "7"),
    ("There are `7` baubles.", "Mind the baubles. How many stars fall?", None),
    ("Why? There are `7` baubles.", "How many baubles fall?</p><p>Good luck.", "7"),
    ("That makes [[500]].", "Make 500 trips." + " Go." * 20 + " How many fall?", "500"),
    ("That makes [[500]].", "Make 500 trips. Go. Go. How many fall?", None),
    ("That makes [[7]].", "Count them.", "7"),
)
def test_the_questions_own_numbers_are_no_answers(prose, question, expected):
    assert answer(prose, question) == expected


@each(
    ("It is [[rb]].", "How {many|much|long|far}?", None),
    ("It is [[rb]].", "What is the {sum|product|total|score|number of|fewest|length} code?", None),
    ("It is [[rb]].", "What if you add up the code?", None),
    ("The answer is [[rb]].", "What if you multiply the code?", None),
    ("It is [[rb]].", "What is left?", "rb"),
    ("It is [[{r|--|r b}]].", "What is left?", None),
    ("It is [[1=r]].", "What is left?", "1=r"),
    ("It is [[r=1]].", "What is left?", "r=1"),
    ("The answer is `rb`.", "What is left?", None),
    (
        "The answer is `rb`.",
        "What is the {password|code|message|order|name|coordinate|location|string}?",
        "rb",
    ),
    ("The answer is `rb`.", "With the sum known, {what|which} letters remain?", "rb"),
    ("It is [[1234]].", "What {message|letters|image} do they form?", None),
    ("It is [[12345]].", "What message do they form?", "12345"),
    ("It is [[7]].", "How many letters do they form?", "7"),
)
def test_the_answer_is_of_the_kind_asked_for(prose, question, expected):
    assert answer(prose, question) == expected


@each(
    ("You see [[3]] red and [[4]] blue.", "What if red is {multiplied by|multiplying} blue?", "12"),
    ("You see [[3]] red, `5` green and [[4]] blue.", PRODUCT, "12"),
    ("You see [[3]] and [[4]]. In total `5` fell.", PRODUCT, "12"),
    ("You see {[[3]]|[[3]], [[4]] and [[5]]}.", PRODUCT, None),
    (f"You see [[3]] and [[{'4' * 5000}]].", PRODUCT, None),
    (
        "You see [[3]] and [[4]]. {Multiplied|The product|In total|The answer|Together}: [[13]].",
        PRODUCT,
        "13",
    ),
    ("You see [[3]] and [[4]]. This {is|would be} [[13]].", PRODUCT, "13"),
    ("You see [[3]] and [[4]]. Hence `3 * 4 + 1 = <em>13</em>`.", PRODUCT, "13"),
)
def test_two_highlighted_factors_are_multiplied(prose, question, expected):
    assert answer(prose, question) == expected


@each(
    ("Your {actual list|real list|puzzle input|answer} might make [[5]].", None),
    ("For this example, your answer is [[7]].", "7"),
    ("Could it be [[5]]?", None),
    ("{For example|For instance|Note|(For example}, gold is heavy. It makes [[5]].", None),
    ("For example, gold is heavy. The crates above make [[7]].", "7"),
)
def test_side_cases_give_no_answer(prose, expected):
    assert answer(prose) == expected


def test_the_paragraph_of_the_question_gives_no_answer():
    assert answer("Look.", "You own [[5]]. How many fall?") is None


def test_steps_in_a_list_give_no_answer():
    assert answers(part(*OPENING, "That makes [[7]].", items("Blue is [[4]]."))) == {CRATES: "7"}


@each(
    ("abc\ndef", "It is [[abc]].", "What is left?", None),
    ("abc\ndef", "It is [[abc]].", "What is the name?", "abc"),
    ("abc\ndef", "The answer is `abc`.", "What is the name?", None),
    ("abc", "It is [[abc]].", "What is the name?", None),
    ("12\n34", "It is [[12]].", HOW_MANY, "12"),
)
def test_a_quoted_input_is_no_answer(text, prose, question, expected):
    assert answers(part("For example:", block(text), prose, question=question)).get(text) == expected


@each(
    ("There are `5` baubles.", {}),
    ("Recall the example. There are `5` baubles.", {CRATES: "5"}),
    ("That makes [[5]].", {CRATES: "5"}),
    (f"Consider:</p>{block(MORE)}<p>There are `5` baubles.", {MORE: "5"}),
    (f"Consider this list of `5` baubles:</p>{block(MORE)}<p>", {MORE: "5"}),
)
def test_plain_values_count_once_the_part_reaches_its_examples(prose, expected):
    assert answers(PART_ONE, part(prose)) == expected


@each(
    ("There are `7` baubles.", "That makes [[26]].", {MORE: "26"}),
    ("That makes [[7]].", "There are `26` baubles.", {CRATES: "7", MORE: "26"}),
    ("There are `7` baubles.", "There are `26` baubles.", {CRATES: "7", MORE: "26"}),
    ("Look.", "The first example has `7` baubles, and the second example has [[26]].", {MORE: "26"}),
)
def test_plain_values_before_a_highlight_are_warm_ups(first, second, expected):
    assert answers(part(*OPENING, first, "Consider:", block(MORE), second)) == expected


@each(("This list has `26`:", {}), ("This list has `26` baubles:", {MORE: "26"}))
def test_a_caption_is_a_strong_sign(caption, expected):
    assert answers(part(*OPENING, caption, block(MORE))) == expected


@each(("The first example holds `7` today.", "7"), ("The odd example holds `7` today.", None))
def test_naming_the_input_is_a_strong_sign(prose, expected):
    assert answer(prose) == expected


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
