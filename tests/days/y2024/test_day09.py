import random

import pytest

from days.stored import confirmation
from sleigh_solutions.y2024 import day09
from sleigh_solutions.y2024.day09 import parse, part1, part2


def plain(text, part):
    disk = [None if i % 2 else i // 2 for i, digit in enumerate(text) for _ in range(int(digit))]
    if part == 1:
        pieces = [(i, 1) for i, file in enumerate(disk) if file is not None]
    else:
        pieces = [(disk.index(file), disk.count(file)) for file in sorted(set(disk) - {None})]
    for start, size in reversed(pieces):
        for to in range(start):
            if disk[to : to + size] == [None] * size:
                disk[to : to + size], disk[start : start + size] = disk[start : start + size], [None] * size
                break
    return sum(i * file for i, file in enumerate(disk) if file)


test_the_plain_method_confirms_the_examples = confirmation(day09, plain)


@pytest.mark.parametrize("digits", ["0", "01", "0012", "123", "019", "0123456789"])
def test_agrees_with_the_plain_method(digits):
    rng = random.Random(digits)
    for _ in range(100):
        text = "".join(rng.choices(digits, k=rng.randint(1, 24)))
        assert (part1(parse(text)), part2(parse(text))) == (plain(text, 1), plain(text, 2)), text


def test_the_longest_map_cannot_overflow():
    files = day09.MOST_DIGITS // 2
    assert 9 * 18 * (files + 1) ** 3 // 3 < 2**63


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "empty"),
        ("12x", "column 3"),
        ("12\n34", "line 2"),
        pytest.param("1" * 1_000_001, "digits", id="long"),
    ],
)
def test_bad_input_is_refused(text, message):
    with pytest.raises(ValueError, match=message):
        parse(text)
