import random

import pytest

from sleigh_solutions.y2021 import day15_plain
from sleigh_solutions.y2021.day15 import parse, part1, part2


@pytest.mark.parametrize("transposed", [False, True])
def test_a_path_that_runs_far_back_against_the_wave(transposed):
    turns = ["9" * 59 + "1", "1" + "9" * 59]
    rows = [row for turn in turns for row in ["1" * 60, *[turn] * 20]] + ["1" * 60]
    text = "\n".join(map("".join, zip(*rows, strict=True)) if transposed else rows)
    assert part1(parse(text)) == text.count("1") - 1


@pytest.mark.parametrize("length", [13, 14, 28, 3639, 3640, 7400])
def test_totals_do_not_overflow(length):
    assert part1(parse("9" * length)) == 9 * (length - 1)


def test_caves_of_any_shape_agree_with_the_plain_variant():
    rng = random.Random(15)
    for _ in range(20):
        width, risks = rng.randint(1, 7), rng.choice(["123456789", "19", "119"])
        text = "\n".join("".join(rng.choices(risks, k=width)) for _ in range(rng.randint(1, 7)))
        assert part2(parse(text), tiles=3) == day15_plain.part2(day15_plain.parse(text), tiles=3), text
