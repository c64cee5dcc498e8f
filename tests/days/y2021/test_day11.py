import random

import pytest

from days.plain import octopuses
from days.stored import confirmation
from sleigh_solutions.y2021 import day11
from sleigh_solutions.y2021.day11 import parse, part1, part2

test_the_plain_method_confirms_the_examples = confirmation(day11, octopuses)


@pytest.mark.parametrize("shape", [(1, 1), (1, 9), (9, 1), (2, 2), (3, 8), (8, 3), (10, 10)], ids=str)
def test_agrees_with_the_plain_method(shape):
    height, width = shape
    rng = random.Random(str(shape))
    for _ in range(20):
        energies = rng.choice(["0123456789", "0123456789", "56789", "09", "89"])
        text = "\n".join("".join(rng.choices(energies, k=width)) for _ in range(height))
        steps = rng.randrange(120)
        flashes, synchronised = octopuses(text, steps, max_steps=200)
        assert part1(parse(text), steps=steps) == flashes, text
        if synchronised is None:
            with pytest.raises(ValueError, match="synchronise"):
                part2(parse(text), max_steps=200)
        else:
            assert part2(parse(text), max_steps=200) == synchronised, text


def test_a_grid_of_more_digits_than_int_takes_in_decimal():
    cavern = parse("\n".join(["9" * 90] * 70))
    assert (part1(cavern), part2(cavern)) == (10 * 90 * 70, 1)


def test_a_cycle_ends_the_search_before_the_limit():
    with pytest.raises(ValueError, match="never synchronise"):
        part2(parse("05"), max_steps=10**5)


def test_the_last_allowed_step_counts():
    assert part2(parse("0"), max_steps=10) == 10
    with pytest.raises(ValueError, match="in 9 steps: raise max_steps"):
        part2(parse("0"), max_steps=9)


def test_steps_may_be_zero_but_not_negative():
    assert part1(parse("9"), steps=0) == 0
    with pytest.raises(ValueError, match="steps must be 0 or more"):
        part1(parse("9"), steps=-1)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "input is empty"),
        ("\n12", "line 1 is empty"),
        ("12\n34\n5", "line 3 has length 1"),
        ("12\n345", "line 2 has length 3"),
        ("12\n3.", "line 2, column 2"),
        ("12\na4", "line 2, column 1"),
        ("1_2", "line 1, column 2"),
        ("12\n3\N{ARABIC-INDIC DIGIT FOUR}", "line 2, column 2"),
    ],
)
def test_bad_input_is_refused(text, message):
    with pytest.raises(ValueError, match=message):
        parse(text)


def test_a_long_fuse_burns_to_its_end():
    assert day11.part1(day11.parse("9" + "8" * 49_999), steps=1) == 50_000


@pytest.mark.parametrize("waves", [0, 1, 3])
def test_finishing_a_step_octopus_by_octopus_changes_nothing(waves, monkeypatch):
    monkeypatch.setattr(day11, "MOST_WAVES", waves)
    rng = random.Random(waves)
    for _ in range(20):
        width = rng.randint(1, 7)
        text = "\n".join("".join(rng.choices("0123456789", k=width)) for _ in range(rng.randint(1, 7)))
        assert day11.part1(day11.parse(text), steps=30) == octopuses(text, steps=30, max_steps=30)[0]
