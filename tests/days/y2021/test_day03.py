import random

import pytest

from days.stored import confirmation
from sleigh_solutions.y2021 import day03
from sleigh_solutions.y2021.day03 import parse, part1, part2


def plain(text, part):
    report, product = text.split(), 1
    for choose in (max, min):
        numbers, rate = report, ""
        for column in range(len(report[0])):
            tally = [(sum(number[column] == bit for number in numbers), bit) for bit in "01"]
            rate += choose(count for count in tally if part == 1 or count[0])[1]
            if part == 2:
                numbers = [number for number in numbers if number.startswith(rate)]
        product *= int(rate if part == 1 else numbers[0], 2)
    return product


test_the_plain_method_confirms_the_examples = confirmation(day03, plain)


def test_agrees_with_the_plain_method():
    rng = random.Random(2021)
    for _ in range(300):
        width = rng.choice([1, 2, 3, 5, 70])
        text = "\n".join("".join(rng.choices("01", k=width)) for _ in range(rng.randint(1, 9)))
        assert part2(parse(text)) == plain(text, 2), text
        if len(text.split()) % 2:
            assert part1(parse(text)) == plain(text, 1), text


def test_a_tie_in_part_1_is_refused():
    with pytest.raises(ValueError, match="column 2"):
        part1(parse("100\n111"))


def test_a_bit_that_all_candidates_share_rules_none_out():
    assert part2(parse("010\n011\n100\n110\n111")) == 0b111 * 0b010


@pytest.mark.parametrize(
    ("text", "message"), [("", "empty"), ("01\n1", "line 2"), ("01\n12", "line 2, column 2")]
)
def test_bad_input_is_refused(text, message):
    with pytest.raises(ValueError, match=message):
        parse(text)


def test_an_input_that_breaks_a_promise_is_unfair():
    assert day03.fair_input("000000000000\n111111111111\n101010101010")
    assert not day03.fair_input("00\n11\n10"), "it has two bits"
    assert not day03.fair_input("000000000000\n111111111111"), "the columns tie"
    assert not day03.fair_input("000000000000\n111111111111\n110101010101"), (
        "both candidates for oxygen go on with a 1"
    )
