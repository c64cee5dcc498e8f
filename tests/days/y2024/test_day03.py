import random

import pytest

from days.stored import confirmation
from sleigh_solutions.y2024 import day03
from sleigh_solutions.y2024.day03 import parse, part1, part2


def plain(text):
    total = enabled_total = 0
    enabled = True
    for start in range(len(text)):
        word, closed, _ = text[start:].partition(")")
        if closed and word in ("do(", "don't("):
            enabled = word == "do("
        elif closed and word.startswith("mul("):
            x, _, y = word[4:].partition(",")
            if all(n.isascii() and n.isdigit() and len(n) <= 3 for n in (x, y)):
                total += int(x) * int(y)
                enabled_total += enabled * int(x) * int(y)
    return total, enabled_total


test_the_plain_method_confirms_the_examples = confirmation(day03, plain)


def test_agrees_with_the_plain_method():
    rng = random.Random(3)
    scraps = ["mul(7,13)", "mul(999,0", "mul(2,", "5)", "1", ")", "do()", "don't()", "do", "n't()", "\n", " "]
    for _ in range(1000):
        text = "".join(rng.choices(scraps, k=rng.randint(1, 14)))
        assert (part1(parse(text)), part2(parse(text))) == plain(text), text


def test_scraps_on_either_side_of_a_disabled_stretch_stay_apart():
    assert part2(parse("mul(2,don't()do()3)")) == 0


def test_empty_input_is_refused():
    with pytest.raises(ValueError, match="empty"):
        parse("")


def test_only_an_input_that_keeps_the_promises_is_fair():
    assert day03.fair_input("xmul(2,3)don't()")
    assert not day03.fair_input("mul(1234,5)")
    assert not day03.fair_input("mul(2,3)don't")
    assert not day03.fair_input("mul(2,3)mul(4,\n5)")
    assert not day03.fair_input("do()")
