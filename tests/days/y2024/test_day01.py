import random

import pytest

from days.stored import confirmation
from sleigh_solutions.y2024 import day01
from sleigh_solutions.y2024.day01 import parse, part1, part2


def plain(text):
    numbers = [int(word) for word in text.split()]
    left, right = numbers[::2], numbers[1::2]
    similarity = sum(a for a in left for b in right if a == b)
    distance = 0
    while left:
        distance += abs(left.pop(left.index(min(left))) - right.pop(right.index(min(right))))
    return distance, similarity


test_the_plain_method_confirms_the_examples = confirmation(day01, plain)


def test_agrees_with_the_plain_method():
    rng = random.Random(1)
    for _ in range(200):
        ids = [0, 1, 2, 9, 10, rng.randrange(10**5), 10**30]
        text = "\n".join(f"{rng.choice(ids)}   {rng.choice(ids)}" for _ in range(rng.randint(1, 9)))
        assert (part1(parse(text)), part2(parse(text))) == plain(text), text


@pytest.mark.parametrize(
    ("text", "message"),
    [("", "line 1"), ("1   2\n3", "line 2"), ("1 2 3", "line 1"), ("1   2\na   b", "line 2")],
)
def test_bad_input_is_refused(text, message):
    with pytest.raises(ValueError, match=message):
        parse(text)
