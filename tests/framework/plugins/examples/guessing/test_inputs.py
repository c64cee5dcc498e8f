"""Which blocks and values are inputs, and which of them the prose is about."""

from random import Random

import pytest

from sleigh.plugins.examples.guessing import guess_examples
from sleigh.plugins.examples.guessing.inputs import RealInput
from support.baubles import CRATES, MORE, OPENING, PART_ONE, SHELF, answers, block, each, items, part

GRID = "#...\n.#..\n...#"
MARKED_GRID = "#...\n.#.#\n...#"
THIRD = "1 red\n2 gold\n9 tin"
THREE_EXAMPLES = part(
    *(*OPENING, "That makes [[700]].", "Consider:", block(MORE), "That makes [[26]]."),
    *("Consider:", block(THIRD), "That makes [[12]]."),
)


def is_taken(introduction, text, before=()):
    return text in answers(part(*before, introduction, block(text), "That makes [[9]]."))


def cue(introduction):
    """How plain an introduction is, told by the least likely block that it makes an input."""
    if is_taken(introduction, SHELF, OPENING):
        return "puzzle input"
    if is_taken(introduction, "3 red", OPENING):
        return "announced"
    if is_taken(introduction, SHELF, ("Here is a list:", block(CRATES))):
        return "presented"
    return "hinted" if is_taken(introduction, CRATES) else None


@each(
    ("Your puzzle input is a list. {For example|Consider|Here is a list}:", "puzzle input"),
    ("You list them (your puzzle input):", "puzzle input"),
    ("For {example|instance}:", "announced"),
    ("Take {an|a short|another|one last|this tidy} example:", "announced"),
    ("Take {some|more|a few|some tidy} examples:", "announced"),
    ("{Suppose|Consider|Imagine} a list:", "presented"),
    ("Consider the following example:", "presented"),
    ("Given {the following|this|these}:", "presented"),
    ("A list might look like so:", "presented"),
    ("For {example|instance}, take {the following|this|these|those below}:", "presented"),
    ("For the example, suppose you pack the following:", "presented"),
    ("Consider `abcdefghijk` trips:", "presented"),
    ("For {example|instance}, a list goes like this:", "hinted"),
    ("{Here is|Here's} a list:", "hinted"),
    ("This list has `2` crates:", "hinted"),
    ("Take {a look at what your|this chance to see your} example:", None),
    ("This sign on a wall has `2` words:", None),
    ("Consider the crates of a new example:", "announced"),
    ("A sign reads:", None),
    ("Here is a list that {becomes|produces|results in|comes after|then has|would have} tinsel:", None),
    ("Here is a list, {marked|highlighted}:", None),
    ("Consider the list {above|again|earlier|from before|as before}:", None),
    ("Consider the {same list|original list|example|tidy example}:", None),
    ("Consider a crate {in|for|from|with|using} {this|these tidy} example:", None),
    ("Suppose you pack the following {as above|again|the same way}:", None),
    ("Consider `abcdefghijkl` unpacked:", None),
    ("Visually, for example:", None),
)
def test_an_introduction_says_how_surely_a_block_is_an_input(introduction, expected):
    assert cue(introduction) == expected


def test_decoration_and_diagrams_are_passed_over():
    page = part("A sign reads:", block("NO RUNNING"), *OPENING, "You hang [[7]] like so:", block("o-o-o"))
    assert answers(page) == {CRATES: "7"}


def test_only_the_last_sentence_introduces_a_block():
    page = part(*OPENING, "That makes [[7]]. Consider these.", block(MORE), "That makes [[26]].")
    assert answers(page) == {CRATES: "7", MORE: "26"}


@each(
    (GRID, "Consider:", MARKED_GRID, False),
    (GRID, "For example:", MARKED_GRID, True),
    (GRID, "Consider:", ".###\n#.##\n##..", True),
    (GRID, "Consider:", GRID + "\n....", True),
    ("3 red", "Consider:", "4 red", True),
    (CRATES, "Consider:", MORE, True),
    (CRATES, "Consider:", "5 red, 6 blue", True),
    (CRATES, "Consider:", "5 red -> 6", False),
    (CRATES, "For example:", "5 red -> 6", True),
    ("5 red -> 6", "Consider:", CRATES, False),
    ("a\nb\nc", "Consider:", "xyz", True),
)
def test_a_later_input_is_like_the_first_but_no_redrawing(first, introduction, later, expected):
    assert is_taken(introduction, later, (OPENING[0], block(first))) is expected


def test_part_two_keeps_to_the_form_of_part_ones_input():
    assert answers(PART_ONE, part(OPENING[0], block(SHELF), "That makes [[9]].")) == {CRATES: "9"}
    drifting = part("For example:", block("5 red -> 6"), "Consider:", block(MORE), "That makes [[9]].")
    assert answers(PART_ONE, drifting) == {MORE: "9"}


@each(("Consider:", True), ("Here is a list:", False))
def test_a_block_must_be_presented_to_follow_an_inline_input(introduction, expected):
    assert is_taken(introduction, CRATES, ["Suppose your list is `1 tin`."]) is expected


@each(
    ("Look:", "{Initial|Initial row}:{ |\n|\n\n}8 9\n\nAfter 1 shake:\n9 8", {"8 9": "3"}),
    ("For example:", f"After {'x' * 50}: 1", {f"After {'x' * 50}: 1": "3"}),
    ("For example:", "{Initial row:|Before noon:|After noon:|== Noon ==|-- Noon --}\n8 9", {}),
    (f"Here is a list:</p>{block(CRATES)}<p>Look:", "Initial:\n8 9\nAfter 1:\n9 8", {"8 9": "3"}),
    (f"Consider:</p>{block(CRATES)}<p>Look:", "Initial:\n8 9\nAfter 1:\n9 8", {CRATES: "3"}),
)
def test_a_trace_gives_its_initial_state_where_there_is_no_other_input(introduction, trace, expected):
    assert answers(part(introduction, block(trace), "That makes [[3]].")) == expected


@each(
    ("{For example,|For instance,|Suppose} your key is `o-o`.", "o-o"),
    ("Suppose {keys are|it was|it were|you hold the string|you hold the list|elves get given} `o-o`.", "o-o"),
    ("Suppose your key is `123456789`.", "123456789"),
    ("Suppose your key is `{oo|12345678}`.", None),
    ("Your key is `o-o`.", None),
    ("Suppose you drop `o-o`.", None),
    ("Suppose your keys are `o-o`{, `oo-`| and `oo-`|, and more}.", None),
    ("Suppose `o-o` is `oo-`.", None),
)
def test_a_sentence_may_offer_an_input(sentence, expected):
    assert answers(part(sentence, "There are `3` baubles.")) == ({expected: "3"} if expected else {})


def test_an_inline_input_may_follow_another_but_not_a_block():
    offer = "Note the glue. Suppose your key is `oo-`. That makes [[2]]."
    assert answers(part("Suppose your key is `o-o`. That makes [[3]].", offer)) == {"o-o": "3", "oo-": "2"}
    assert answers(part(*OPENING, offer)) == {}


@each(
    ("That makes [[9]].", {THIRD: "9"}),
    ("The {first|original|smaller|small|first, larger} example makes [[9]].", {CRATES: "9"}),
    ("The {second|larger|large|even larger} example makes [[9]].", {MORE: "9"}),
    ("Recall the first example. The third example makes [[9]].", {THIRD: "9"}),
    ("Recall the first example. That makes [[9]].", {CRATES: "9"}),
    ("In the first place the larger example makes [[9]].", {MORE: "9"}),
    ("The larger example makes [[40]], and the first example [[9]].", {CRATES: "9", MORE: "40"}),
    ("The first time the example makes [[9]].", {THIRD: "9"}),
    ("The first elf to read your example makes [[9]].", {THIRD: "9"}),
    ("Unlike the first elf in your example, the larger example makes [[9]].", {MORE: "9"}),
    ("The 700-bauble example makes [[9]].", {CRATES: "9"}),
    ("The 26-bauble example makes [[9]].", {THIRD: "9"}),
    ("With 700 hooks, that makes [[9]].", {THIRD: "9"}),
    ("{Similar to|Unlike|Unlike in|More than} the first example, that makes [[9]].", {THIRD: "9"}),
    (f"Look:</p>{block(CRATES)}<p>That makes [[9]].", {CRATES: "9"}),
    (f"The first example, if `2` fall, makes [[9]]:</p>{block(MORE)}<p>", {MORE: "9"}),
    (f"For example:</p>{items('The first example makes [[9]].', 'Blue makes [[4]].')}<p>", {CRATES: "9"}),
)
def test_part_two_starts_on_the_last_input_and_may_name_another(prose, expected):
    assert answers(THREE_EXAMPLES, part(prose)) == expected


@each(
    ("The same {example|tidy example|crates as before|crates as above} makes [[9]].", CRATES),
    ("The original crates as before make [[9]].", CRATES),
    ("Your example {|list }from yesterday makes [[9]].", CRATES),
    ("The same elf says that your new example makes [[9]].", "1 red"),
    ("The third example makes [[9]].", "1 red"),
)
def test_part_two_may_return_from_an_illustration(prose, expected):
    assert answers(PART_ONE, part("For example:", block("1 red"), prose)) == {expected: "9"}


def test_the_same_example_in_part_one_is_the_current_one():
    assert answers(part(*OPENING, "The same example makes [[7]].")) == {CRATES: "7"}


def test_only_answered_blocks_are_counted_in_part_two():
    first = part(*OPENING, "Consider:", block(MORE), "That makes [[26]].", "Again:", block(MORE))
    assert answers(first, part("The first example makes [[9]].")) == {MORE: "9"}
    assert answers(first, part("Consider:", block(THIRD), "The second example makes [[9]].")) == {THIRD: "9"}
    assert answers(part(*OPENING), part("That makes [[9]].")) == {CRATES: "9"}


@each(
    ("That makes [[9]].", "oo-"), ("Again, `o-o` makes [[9]].", "o-o"), ("Without `o-o`, it is [[9]].", "oo-")
)
def test_part_two_may_quote_an_inline_input(prose, expected):
    offers = ("Suppose it is `o-o`. That makes [[3]].", "Suppose it is `oo-`. That makes [[2]].")
    assert answers(part(*offers, "Suppose it is `-oo`."), part(prose)) == {expected: "9"}


def test_part_two_prefers_a_block_to_a_later_inline_input():
    listed = items("`1 red` holds `1` bauble.", "`2 tin` holds `2` baubles.")
    first = part("For example:", block("3 red"), "That makes [[3]].", "For example:", listed)
    assert answers(first, part("That makes [[9]].")) == {"3 red": "9"}


def maze(side, seed=0):
    random = Random(seed)
    cells = random.choices(".#", k=side * side)
    cells[random.randrange(side * side)] = "S"
    return "\n".join("".join(cells[start : start + side]) for start in range(0, side * side, side))


def test_any_small_maze_is_like_a_large_one_until_it_is_drawn_on_or_loses_its_start():
    for seed in range(50):
        real, small = RealInput(maze(30, seed)), maze(5, seed)
        assert real.as_input(small) == small
        for picture in (
            small.replace("S", "."),
            small.replace(".", "7", 1),
            small[:-1],
            f"{small}\n\n{small}",
        ):
            assert real.as_input(picture) is None


@pytest.mark.parametrize(
    ("real", "shown", "form"),
    [
        ("1-9,20-31,7-8", "1-2,\n3-4", "1-2,3-4"),
        ("1-9,20-31,7-8", "1-2\n3-4", None),
        ("Elf 1: a. b.\nElf 2: c. d.", "Elf 1:\n  a.\n  b.\n\nElf 2:\n  c.", "Elf 1: a. b.\nElf 2: c."),
        ("Elf 1: a\nElf 2: c", "a\nc", None),
        ("ab = cd\nef = gh", "11 = 2b", "11 = 2b"),
        ("10\n20", "10 -> 12 (+2)", None),
        ("", "anything", "anything"),
    ],
)
def test_other_inputs_keep_their_symbols_and_shape(real, shown, form):
    assert RealInput(real).as_input(shown) == form


def test_a_drawing_is_about_its_input_and_a_side_case_is_not():
    start = "S.#\n#..\n##."
    opening = ("For example, suppose you have this map:", block(start))
    drawn = part(*opening, "Here is another example:", block("012\n#23\n##4"), "That makes [[4]].")
    aside = part(
        *opening, "That makes [[4]].", "Here is another example:", block("..\n.#"), "That makes [[2]]."
    )
    for page in (drawn, aside):
        assert [(each.input, each.answers) for each in guess_examples(page, maze(30))] == [(start, {1: "4"})]
        assert [each.input for each in guess_examples(page)] != [start]
