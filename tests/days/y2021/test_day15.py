import random

import pytest

from days.plain import cheapest
from days.stored import confirmation
from sleigh_solutions.y2021 import day15
from sleigh_solutions.y2021.day15 import parse, part1, part2


def plain(text, part, tiles=5):
    rows, tiles = text.split(), 1 if part == 1 else tiles
    height, width = len(rows), len(rows[0])

    def moves(place):
        y, x = place
        for v, u in ((y - 1, x), (y + 1, x), (y, x - 1), (y, x + 1)):
            if 0 <= v < height * tiles and 0 <= u < width * tiles:
                yield (int(rows[v % height][u % width]) + v // height + u // width - 1) % 9 + 1, (v, u)

    return cheapest((0, 0), (height * tiles - 1, width * tiles - 1), moves)


test_the_plain_method_confirms_the_examples = confirmation(day15, plain)


def test_agrees_with_the_plain_method():
    rng = random.Random(2021)
    for _ in range(60):
        width, risks = rng.randint(1, 7), rng.choice(["123456789", "19", "119", "9"])
        text = "\n".join("".join(rng.choices(risks, k=width)) for _ in range(rng.randint(1, 7)))
        assert (part1(parse(text)), part2(parse(text))) == (plain(text, 1), plain(text, 2)), text


@pytest.mark.parametrize("transposed", [False, True])
def test_a_path_that_runs_far_back_against_the_wave(transposed):
    turns = ["9" * 59 + "1", "1" + "9" * 59]
    rows = [row for turn in turns for row in ["1" * 60, *[turn] * 20]] + ["1" * 60]
    text = "\n".join(map("".join, zip(*rows, strict=True)) if transposed else rows)
    assert part1(parse(text)) == plain(text, 1) == text.count("1") - 1


@pytest.mark.parametrize("length", [13, 14, 28, 3639, 3640, 7400])
def test_totals_do_not_overflow(length):
    assert part1(parse("9" * length)) == 9 * (length - 1)


def test_tiles_must_be_positive():
    with pytest.raises(ValueError, match="1 or more"):
        part2(parse("1"), tiles=0)


@pytest.mark.parametrize(
    ("text", "message"),
    [("", "empty"), ("12\n3", "line 2"), ("12\n30", "line 2, column 2"), ("1" * 5001, "too large")],
)
def test_bad_input_is_refused(text, message):
    with pytest.raises(ValueError, match=message):
        part2(parse(text))


def test_an_input_that_breaks_a_promise_is_unfair():
    assert day15.fair_input("12\n34")
    assert not day15.fair_input("11"), "it is not square"
    assert not day15.fair_input("1"), "the start is the end"
