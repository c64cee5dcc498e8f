import random
from collections import Counter
from math import prod

import pytest

from days.stored import examples_of
from sleigh_solutions.y2021 import day09
from sleigh_solutions.y2021.day09 import parse, part1, part2


def plain(text, part):
    """Follow the smoke from each location by itself. None means that there is no answer."""
    heights = {x + y * 1j: int(height) for y, row in enumerate(text.split()) for x, height in enumerate(row)}
    around = {at: [at + step for step in (1, -1, 1j, -1j) if at + step in heights] for at in heights}
    low = {at for at in heights if all(heights[at] < heights[other] for other in around[at])}
    if part == 1:
        return sum(heights[at] + 1 for at in low)
    sizes = Counter()
    for start in (at for at in heights if heights[at] < 9):
        reached = [start]
        for at in reached:
            lower = [other for other in around[at] if heights[other] < heights[at]]
            level = [other for other in around[at] if heights[other] == heights[at]]
            reached += [other for other in lower or level if other not in reached]
        hollow = any(not drains(at, heights, around) for at in reached if at not in low)
        if hollow or len(ends := low.intersection(reached)) != 1:
            return None
        sizes.update(ends)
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
        ("0909121", "line 1, column 6: smoke flows to more than one"),
        ("090912221", "more than one low point"),
        ("09090944", "line 1, column 7: a flat hollow"),
    ],
)
def test_bad_input_is_refused(text, message):
    with pytest.raises(ValueError, match=message):
        part2(parse(text))
