import random

import pytest

from sleigh_solutions.y2024 import day10, day10_plain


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


def solve(text, day=day10):
    return day.part1(day.parse(text)), day.part2(day.parse(text))


@pytest.mark.parametrize("shape", [(1, 40), (40, 1), (25, 3), (7, 19)], ids=str)
def test_hills_of_any_shape_agree_with_the_plain_variant(shape):
    rng = random.Random(str(shape))
    maps = [hills(rng, *shape) for _ in range(10)]
    expected = [solve(text, day10_plain) for text in maps]
    assert any(score for score, _ in expected)
    assert [solve(text) for text in maps] == expected


def test_thousands_of_trails_to_one_peak():
    span = range(-9, 10)
    text = "\n".join("".join(str(max(0, 9 - abs(y) - abs(x))) for x in span) for y in span)
    assert solve(text) == (4 * 9, 4 * 2**9 - 4)


def test_the_trails_frames_climb_and_leave_only_whole_trails():
    frames = list(day10.frames(day10.parse("0123456789\n1299999990")))
    assert frames[0] == ["0.........", ".........0"]
    assert frames[9] == ["0123456789", "12......90"]
    assert frames[-1] == ["0123456789", "........9."]
