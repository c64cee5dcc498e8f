import random
import re
from collections import Counter
from math import lcm, prod

import pytest

from days.stored import confirmation
from sleigh_solutions.y2024 import day14
from sleigh_solutions.y2024.day14 import parse, part1, part2


def triangle(x, y, rows):
    return [(x + across, y + row) for row in range(rows) for across in range(-row, row + 1)]


def plain(text, part, width=101, height=103, seconds=100, frame=40):
    robots = [list(map(int, re.findall(r"-?\d+", line))) for line in text.split("\n")]

    def after(t):
        return [((x + dx * t) % width, (y + dy * t) % height) for x, y, dx, dy in robots]

    def crowded(places):
        return any(2 * sum(low <= p < low + frame for p in places) > len(places) for low in places)

    if part == 1:
        counts = Counter(
            (2 * x < width - 1, 2 * y < height - 1)
            for x, y in after(seconds)
            if 2 * x != width - 1 and 2 * y != height - 1
        )
        return prod(counts.values()) if len(counts) == 4 else 0
    for second in range(lcm(width, height)):
        tiles = set(places := after(second))
        if any(tiles.issuperset(triangle(x, y, 4)) for x, y in tiles) and all(
            map(crowded, zip(*places, strict=True))
        ):
            return second
    return None


def scatter(rng, picture, strays, second, width=101, height=103):
    """Write robots that draw `picture` at `second`, among some strays."""
    lines = []
    for x, y in picture + [(rng.randrange(width), rng.randrange(height)) for _ in range(strays)]:
        dx, dy = rng.randint(-99, 99), rng.randint(-99, 99)
        lines.append(f"p={(x - dx * second) % width},{(y - dy * second) % height} v={dx},{dy}")
    return "\n".join(lines)


test_the_plain_method_confirms_the_examples = confirmation(day14, plain)


@pytest.mark.parametrize(("width", "height"), [(1, 1), (2, 5), (9, 8), (12, 8), (11, 11)])
def test_agrees_with_the_plain_method(width, height):
    rng, size = random.Random(width), {"width": width, "height": height}
    for _ in range(10):
        picture = triangle(rng.randrange(width), rng.randrange(height), rng.choice([0, 4, 4, 4]))
        text = scatter(rng, picture, rng.randint(1, 25), rng.randrange(200), **size)
        assert part1(parse(text), **size) == plain(text, 1, **size), text
        if (second := plain(text, 2, frame=5, **size)) is None:
            with pytest.raises(ValueError, match="never gather"):
                part2(parse(text), frame=5, **size)
        else:
            assert part2(parse(text), frame=5, **size) == second, text


@pytest.mark.parametrize(("x", "y", "second"), [(16, 0, 0), (84, 86, 10402), (50, 43, 5000), (16, 86, 101)])
def test_the_tree_is_found_anywhere_at_any_time(x, y, second):
    assert part2(parse(scatter(random.Random(x), triangle(x, y, 17), 211, second))) == second


def test_a_crowd_is_not_a_picture():
    rng = random.Random(14)
    crowd = [(rng.randrange(31), rng.randrange(33)) for _ in range(350)]
    for text in (
        scatter(rng, crowd, 150, 77),
        scatter(rng, [], 500, 0),
        scatter(rng, [], 5000, 0),
        "p=1,1 v=1,2",
    ):
        with pytest.raises(ValueError, match="never gather"):
            part2(parse(text))


def test_speeds_and_times_may_be_huge():
    text = "\n".join(f"p={x},{y} v={7**40},{-(3**50)}" for x in (0, 33, 66) for y in (0, 34, 68))
    assert part1(parse(text), seconds=10**30) == plain(text, 1, seconds=10**30) > 0


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "line 1"),
        ("p=1,1 v=1,1\np=1,1 v=1", "line 2"),
        ("p=-1,1 v=1,1", "line 1"),
        ("p=1,1 v=1,1\np=101,1 v=1,1", "line 2: .* outside"),
    ],
)
def test_bad_input_is_refused(text, message):
    with pytest.raises(ValueError, match=message):
        part1(parse(text))


def test_a_fair_input_has_a_robot_in_every_quadrant():
    robots = [f"p={x},{y} v=0,0" for x in (0, 100) for y in (0, 102)]
    assert day14.fair_input("\n".join(robots))
    assert not day14.fair_input("\n".join(robots[1:]))
