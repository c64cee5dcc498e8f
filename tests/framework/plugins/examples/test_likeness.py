from random import Random

import pytest

from sleigh.plugins.examples.guessing import guess_examples
from sleigh.plugins.examples.guessing.inputs import RealInput
from support.baubles import block, part


def maze(side, seed=0):
    random = Random(seed)
    cells = random.choices(".#", k=side * side)
    cells[random.randrange(side * side)] = "S"
    return "\n".join("".join(cells[start : start + side]) for start in range(0, side * side, side))


def test_any_small_maze_is_like_a_large_one_until_it_is_drawn_on_or_loses_its_start():
    for seed in range(50):
        real, small = RealInput(maze(30, seed)), maze(5, seed)
        assert real.form_of(small) == small
        for picture in (
            small.replace("S", "."),
            small.replace(".", "7", 1),
            small[:-1],
            f"{small}\n\n{small}",
        ):
            assert real.form_of(picture) is None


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
    assert RealInput(real).form_of(shown) == form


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
