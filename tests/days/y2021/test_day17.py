import random

import pytest

from days.stored import confirmation
from sleigh_solutions.y2021 import day17
from sleigh_solutions.y2021.day17 import parse, part1, part2


def plain(text):
    """Fly every probe that is not absurdly fast."""
    left, right, bottom, top = parse(text)
    far = max(map(abs, (left, right, bottom, top))) + 2
    heights = []
    for launch_x in range(min(left, 0), max(right, 0) + 1):
        for launch_y in range(-far, far + 1):
            x, y, dx, dy, highest, hit = 0, 0, launch_x, launch_y, 0, False
            while dy >= 0 or y >= bottom:
                x, y, dx, dy = x + dx, y + dy, dx - (dx > 0) + (dx < 0), dy - 1
                highest = max(highest, y)
                hit |= left <= x <= right and bottom <= y <= top
            if hit:
                heights.append(highest)
    return max(heights), len(heights)


test_the_plain_method_confirms_the_examples = confirmation(day17, plain)


def test_agrees_with_the_plain_method_on_every_side():
    rng = random.Random(17)
    for _ in range(200):
        left, bottom = rng.randint(-16, 14), rng.randint(-12, 10)
        right, top = left + rng.choice([0, 1, 2, 7]), bottom + rng.choice([0, 1, 3, 9])
        text = f"target area: x={left}..{right}, y={bottom}..{top}"
        if bottom <= 0 <= top and any(abs(x) in (0, 1, 3, 6, 10, 15, 21) for x in range(left, right + 1)):
            for part in part1, part2:
                with pytest.raises(ValueError, match="endlessly many"):
                    part(parse(text))
        else:
            assert (part1(parse(text)), part2(parse(text))) == plain(text), text


def test_x_may_be_huge():
    assert part2(parse(f"target area: x=1..{10**30}, y=-1..-1")) == 10**30 + 10**30 // 2


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "line 1"),
        ("target area: x=1..2, y=-3..", "line 1"),
        ("target area: x=2..1, y=-3..-2", "low to high"),
        ("target area: x=1..2, y=3..4\ntarget area: x=1..2, y=3..4", "line 2"),
        ("target area: x=1..2, y=-999999999..-2", "too far"),
    ],
)
def test_bad_input_is_refused(text, message):
    with pytest.raises(ValueError, match=message):
        part1(parse(text))


def test_an_input_that_breaks_a_promise_is_unfair():
    assert day17.fair_input("target area: x=5..7, y=-4..-2")
    assert not day17.fair_input("target area: x=7..9, y=-4..-2"), "no probe stalls over it"
    assert not day17.fair_input("target area: x=5..7, y=2..4"), "it is above"
