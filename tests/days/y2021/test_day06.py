import random
from functools import cache

import pytest

from days.stored import confirmation
from sleigh_solutions.y2021 import day06
from sleigh_solutions.y2021.day06 import parse, part1, part2


@cache
def family(timer, days):
    if days <= timer:
        return 1
    return family(6, days - timer - 1) + family(8, days - timer - 1)


def plain(text, part, days=None):
    if days is None:
        days = 80 if part == 1 else 256
    return sum(family(int(timer), days) for timer in text.split(","))


test_the_plain_method_confirms_the_examples = confirmation(day06, plain)


def test_agrees_with_the_plain_method():
    rng = random.Random(2021)
    for _ in range(100):
        text, days = ",".join(rng.choices("012345678", k=rng.randint(1, 6))), rng.randrange(700)
        assert part1(parse(text), days=days) == plain(text, 1, days), text
        assert (part1(parse(text)), part2(parse(text))) == (plain(text, 1), plain(text, 2)), text


def test_days_may_not_be_negative():
    with pytest.raises(ValueError, match="0 or more"):
        part1(parse("1"), days=-1)


@pytest.mark.parametrize(
    ("text", "message"),
    [("", "line 1"), ("1,", "line 1"), ("1,9", "line 1"), ("12", "line 1"), ("1\n2", "line 2")],
)
def test_bad_input_is_refused(text, message):
    with pytest.raises(ValueError, match=message):
        parse(text)
