import random
from itertools import pairwise

import pytest

from days.stored import confirmation
from sleigh_solutions.y2021 import day01
from sleigh_solutions.y2021.day01 import parse, part1, part2


def plain(text, part):
    depths, window = list(map(int, text.split())), 1 if part == 1 else 3
    sums = [sum(depths[start : start + window]) for start in range(len(depths) - window + 1)]
    return sum(after > before for before, after in pairwise(sums))


test_the_plain_method_confirms_the_examples = confirmation(day01, plain)


def test_agrees_with_the_plain_method():
    rng = random.Random(2021)
    for _ in range(200):
        text = "\n".join(str(rng.choice([0, 1, 2, 9, 10, 10**30])) for _ in range(rng.randint(1, 9)))
        assert (part1(parse(text)), part2(parse(text))) == (plain(text, 1), plain(text, 2)), text


@pytest.mark.parametrize(
    ("text", "message"), [("", "line 1"), ("1\n\n2", "line 2"), ("1\n2 3", "line 2"), ("1\n2\n1_0", "line 3")]
)
def test_bad_input_is_refused(text, message):
    with pytest.raises(ValueError, match=message):
        parse(text)
