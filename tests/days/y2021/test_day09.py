import random
from math import prod

import pytest

from days.stored import confirmation
from sleigh_solutions.y2021 import day09
from sleigh_solutions.y2021.day09 import parse, part1, part2


def plain(text, part):
    """Fill from each location up to the ridges. None means that there is no answer."""
    heights = {x + y * 1j: int(height) for y, row in enumerate(text.split()) for x, height in enumerate(row)}
    around = {at: [at + step for step in (1, -1, 1j, -1j) if at + step in heights] for at in heights}
    low = {at for at in heights if all(heights[at] < heights[other] for other in around[at])}
    if part == 1:
        return sum(heights[at] + 1 for at in low)
    basins = set()
    for start in (at for at in heights if heights[at] < 9):
        basin = [start]
        for at in basin:
            basin += [other for other in around[at] if heights[other] < 9 and other not in basin]
        basins.add(frozenset(basin))
    sizes = sorted(map(len, basins))[-3:]
    sound = sorted(len(basin) for basin in basins if len(basin & low) == 1)[-3:]
    return prod(sizes) if len(sizes) == 3 and sizes == sound else None


test_the_plain_method_confirms_the_examples = confirmation(day09, plain)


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


@pytest.mark.parametrize("oddity", ["121", "44"], ids=["two low points", "a flat hollow"])
def test_an_odd_basin_that_is_too_small_to_count_does_no_harm(oddity):
    assert part2(parse(f"01239012390129{oddity}")) == 4 * 4 * 3


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "empty"),
        ("12\n3", "line 2"),
        ("12\n3:", "line 2, column 2"),
        ("192", "fewer than three"),
        ("9", "fewer than three"),
        ("0909121", "line 1, column [57]: .* 2 low points"),
        ("090912221", "2 low points"),
        ("09090944", "line 1, column 7: .* 0 low points"),
    ],
)
def test_bad_input_is_refused(text, message):
    with pytest.raises(ValueError, match=message):
        part2(parse(text))


def test_an_input_that_breaks_a_promise_is_unfair():
    assert day09.fair_input("191\n929")
    assert not day09.fair_input("191\n999"), "there are two basins"
    assert not day09.fair_input("19192\n99999\n13199"), "a basin has two low points"
    assert not day09.fair_input("19191\n99999\n12299"), "a location has no way down"
