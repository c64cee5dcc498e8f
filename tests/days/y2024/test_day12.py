import random

import pytest

from days.stored import confirmation
from sleigh_solutions.y2024 import day12
from sleigh_solutions.y2024.day12 import parse, part1, part2


def plain(text, part):
    plants = {complex(x, y): plant for y, row in enumerate(text.split("\n")) for x, plant in enumerate(row)}
    steps, price = (1, -1, 1j, -1j), 0
    while plants:
        plot, plant = plants.popitem()
        region = [plot]
        for plot in region:
            for step in steps:
                if plants.get(plot + step) == plant:
                    region.append(plot + step)
                    del plants[plot + step]
        fences = {(plot, step) for plot in region for step in steps if plot + step not in region}
        if part == 2:
            fences -= {(plot + step * 1j, step) for plot, step in fences}
        price += len(region) * len(fences)
    return price


test_the_plain_method_confirms_the_examples = confirmation(day12, plain)


@pytest.mark.parametrize("shape", [(1, 1), (1, 12), (12, 1), (2, 2), (4, 9), (9, 4), (10, 10)], ids=str)
def test_agrees_with_the_plain_method(shape):
    height, width = shape
    rng = random.Random(str(shape))
    for _ in range(20):
        cells = rng.choice(["A", "AB", "AAB", "AAAAa", "ABCD"])
        text = "\n".join("".join(rng.choices(cells, k=width)) for _ in range(height))
        assert (part1(parse(text)), part2(parse(text))) == (plain(text, 1), plain(text, 2)), text


def test_a_long_snake_is_one_region():
    rows = ["S" * 5, "GGGGS", "S" * 5, "SGGGG"] * 25
    text = "\n".join(map("".join, zip(*rows, strict=True)))
    assert (part1(parse(text)), part2(parse(text))) == (plain(text, 1), plain(text, 2))


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "empty"),
        ("AB\nA", "line 2"),
        ("AB\nA ", "line 2, column 2"),
        ("A1", "line 1, column 2"),
    ],
)
def test_bad_input_is_refused(text, message):
    with pytest.raises(ValueError, match=message):
        parse(text)
