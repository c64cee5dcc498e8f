import random
from collections import Counter
from itertools import pairwise

import pytest

from days.stored import confirmation
from sleigh_solutions.y2024 import day22
from sleigh_solutions.y2024.day22 import parse, part1, part2


def plain(text, steps=2000):
    total, bananas = 0, Counter()
    for secret in map(int, text.split()):
        prices = [secret % 10]
        for _ in range(steps):
            secret = (secret ^ secret * 64) % 2**24
            secret = (secret ^ secret // 32) % 2**24
            secret = (secret ^ secret * 2048) % 2**24
            prices.append(secret % 10)
        total += secret
        changes, sales = [b - a for a, b in pairwise(prices)], {}
        for time in range(4, steps + 1):
            sales.setdefault(tuple(changes[time - 4 : time]), prices[time])
        bananas.update(sales)
    return total, max(bananas.values(), default=0)


test_the_plain_method_confirms_the_examples = confirmation(day22, plain)


@pytest.mark.parametrize("steps", [0, 1, 2, 3, 4, 5, 30, 300])
def test_agrees_with_the_plain_method(steps):
    rng = random.Random(steps)
    for count in (1, 2, 32, 33, 70):
        text = "\n".join(str(rng.randrange(rng.choice([3, 2**24, 2**24, 2**70]))) for _ in range(count))
        buyers = parse(text)
        assert (part1(buyers, steps=steps), part2(buyers, steps=steps)) == plain(text, steps), text


def test_only_the_first_time_a_sequence_comes_counts():
    buyers = range(5000, 5012)  # A day this long repeats many sequences.
    assert part2(list(buyers), steps=6000) == plain(" ".join(map(str, buyers)), steps=6000)[1]


def test_a_crowd_overflows_nothing():
    total, bananas = plain("77", steps=50)
    assert bananas * 9000 > 2**16
    assert (part1([77] * 9000, steps=50), part2([77] * 9000, steps=50)) == (9000 * total, 9000 * bananas)


@pytest.mark.parametrize("part", [part1, part2])
@pytest.mark.parametrize("steps", [-1, 10**9])
def test_steps_out_of_range_are_refused(part, steps):
    with pytest.raises(ValueError, match="steps must be"):
        part([5], steps=steps)


@pytest.mark.parametrize(
    ("text", "message"), [("", "line 1"), ("5\n-6", "line 2"), ("5\n\n6", "line 2"), ("5 6", "line 1")]
)
def test_bad_input_is_refused(text, message):
    with pytest.raises(ValueError, match=message):
        parse(text)
