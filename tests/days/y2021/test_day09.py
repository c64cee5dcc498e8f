import random
from math import prod

import pytest

from days.stored import examples_of
from sleigh_solutions.y2021 import day09
from sleigh_solutions.y2021.day09 import parse, part1, part2


def plain(text, part):
    """Fill from each location up to the ridges. None means that there is no answer."""
    heights = {x + y * 1j: int(height) for y, row in enumerate(text.split()) for x, height in enumerate(row)}
    around = {at: [at + step for step in (1, -1, 1j, -1j) if at + step in heights] for at in heights}
    low = {at for at in heights if all(heights[at] < heights[other] for other in around[at])}
    if part == 1:
        return sum(heights[at] + 1 for at in low)
    sizes = {}
    for start in (at for at in heights if heights[at] < 9):
        basin = [start]
        for at in basin:
            basin += [other for other in around[at] if heights[other] < 9 and other not in basin]
        hollow = any(not drains(at, heights, around) for at in basin if at not in low)
        if hollow or len(ends := low.intersection(basin)) != 1:
            return None
        sizes[ends.pop()] = len(basin)
    return prod(sorted(sizes.values())[-3:]) if len(sizes) >= 3 else None


def drains(start, heights, around):
    level = [start]
    for at in level:
        level += [other for other in around[at] if heights[other] == heights[at] and other not in level]
    return any(heights[other] < heights[start] for at in level for other in around[at])


@pytest.mark.parametrize("example", examples_of(day09), ids=lambda example: example.name)
def test_the_plain_method_confirms_the_examples(example):
    for part, answer in example.answers.items():
        assert str(plain(example.input, part)) == answer


def test_agrees_with_the_plain_method():
    rng = random.Random(9)
    answered = 0
    for _ in range(2000):
        width, heights = rng.randint(1, 6), rng.choice(["01234567899999999", "0558999", "0123456789"])
        text = "\n".join("".join(rng.choices(heights, k=width)) for _ in range(rng.randint(1, 5)))
        assert part1(parse(text)) == plain(text, 1), text
        if (expected := plain(text, 2)) is None:
            with pytest.raises(ValueError, match=r"low point|three basins"):
                part2(parse(text))
        else:
            assert part2(parse(text)) == expected, text
            answered += 1
    assert answered > 50


def test_a_long_shelf_drains():
    assert part2(parse("09090" + "5" * 5000)) == 5001


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "empty"),
        ("12\n3", "line 2"),
        ("12\n3:", "line 2, column 2"),
        ("192", "fewer than three"),
        ("9", "fewer than three"),
        ("0909121", "line 1, column [56]: no ridge"),
        ("090912221", "two low points"),
        ("09090944", "line 1, column 7: a flat hollow"),
    ],
)
def test_bad_input_is_refused(text, message):
    with pytest.raises(ValueError, match=message):
        part2(parse(text))
