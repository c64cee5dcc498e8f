import random
from collections import Counter

import pytest

from days.stored import confirmation
from sleigh_solutions.y2024 import day11
from sleigh_solutions.y2024.day11 import parse, part1, part2


def plain(text, part, blinks=None):
    stones = Counter(map(int, text.split()))
    for _ in range({1: 25, 2: 75}[part] if blinks is None else blinks):
        before, stones = stones, Counter()
        for stone, count in before.items():
            half, odd = divmod(len(digits := str(stone)), 2)
            for child in [stone * 2024 or 1] if odd else [digits[:half], digits[half:]]:
                stones[int(child)] += count
    return stones.total()


test_the_plain_method_confirms_the_examples = confirmation(day11, plain)


def test_agrees_with_the_plain_method():
    rng = random.Random(11)
    for _ in range(100):
        stones = [rng.randrange(10 ** rng.choice([0, 1, 2, 3, 7, 25])) for _ in range(rng.randint(1, 4))]
        text, blinks = " ".join(map(str, stones * rng.randint(1, 2))), rng.randrange(15)
        assert part1(parse(text), blinks=blinks) == plain(text, 1, blinks), text


def test_counts_may_pass_64_bits():
    assert part2(parse("0 7"), blinks=200) == plain("0 7", 2, 200) > 2**64


def test_limits(monkeypatch):
    with pytest.raises(ValueError, match="0 or more"):
        part1([1], blinks=-1)
    monkeypatch.setattr(day11, "MOST_NUMBERS", 10)
    with pytest.raises(ValueError, match="different numbers"):
        part1([1])


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "line 1"),
        ("1 -2", "line 1"),
        ("1,2", "line 1"),
        ("1\n2", "line 2"),
    ],
)
def test_bad_input_is_refused(text, message):
    with pytest.raises(ValueError, match=message):
        parse(text)
