import random

import pytest

from days.plain import trails
from days.stored import confirmation
from sleigh_solutions.y2024 import day10
from sleigh_solutions.y2024.day10 import parse, part1, part2


def solve(text):
    area = parse(text)
    return part1(area), part2(area)


def hills(rng, height, width):
    """Make slopes round a few peaks, then damage them: pure noise hardly ever holds a trail."""
    peaks = [(rng.randrange(height), rng.randrange(width)) for _ in range(rng.randint(1, 5))]
    damage = rng.choice([0, 0.05, 0.2])

    def tile(y, x):
        if rng.random() < damage:
            return rng.choice("0123456789...")
        distance = min(abs(y - peak_y) + abs(x - peak_x) for peak_y, peak_x in peaks)
        return str(abs(9 - distance % 18))

    return "\n".join("".join(tile(y, x) for x in range(width)) for y in range(height))


test_the_plain_method_confirms_the_examples = confirmation(day10, trails)


@pytest.mark.parametrize("shape", [(1, 40), (40, 1), (2, 25), (25, 2), (25, 3), (7, 19), (20, 20)], ids=str)
def test_agrees_with_the_plain_method(shape):
    rng = random.Random(str(shape))
    maps = [hills(rng, *shape) for _ in range(30)]
    expected = [trails(text) for text in maps]
    assert any(score for score, _ in expected)
    assert [solve(text) for text in maps] == expected


@pytest.mark.parametrize("text", ["0", "9", ".", "01234\n56789", "98765\n43210", "0123.56789"])
def test_maps_without_a_trail(text):
    assert solve(text) == (0, 0)


def test_thousands_of_trails_to_one_peak():
    span = range(-9, 10)
    text = "\n".join("".join(str(max(0, 9 - abs(y) - abs(x))) for x in span) for y in span)
    assert solve(text) == trails(text) == (4 * 9, 4 * 2**9 - 4)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "input is empty"),
        ("01\n\n23", "line 2 is empty"),
        ("01\n23\n4", "line 3 has length 1"),
        ("01\n2#", "line 2, column 2"),
        ("01 \n23", "line 1, column 3"),
        ("01\f23", "line 1, column 3"),
        ("01\n\N{FULLWIDTH DIGIT TWO}3", "line 2, column 1"),
    ],
)
def test_bad_input_is_refused(text, message):
    with pytest.raises(ValueError, match=message):
        parse(text)
