import random
from collections import Counter

import pytest

from days.stored import confirmation
from sleigh_solutions.y2021 import day05
from sleigh_solutions.y2021.day05 import parse, part1, part2


def plain(text, part):
    vents = Counter()
    for line in text.splitlines():
        x, y, x2, y2 = map(int, line.replace(" -> ", ",").split(","))
        if part == 2 or x == x2 or y == y2:
            vents[x, y] += 1
            while (x, y) != (x2, y2):
                x, y = x + (x < x2) - (x > x2), y + (y < y2) - (y > y2)
                vents[x, y] += 1
    return sum(count > 1 for count in vents.values())


test_the_plain_method_confirms_the_examples = confirmation(day05, plain)


def test_agrees_with_the_plain_method():
    rng = random.Random(2021)
    for _ in range(200):
        lines = []
        for _ in range(rng.randint(1, 9)):
            x, y, length = rng.randint(-1, 3), rng.choice([0, 1, 2, 3] * 5 + [10**20]), rng.randrange(4)
            lines.append(f"{x},{y} -> {x + rng.randint(-1, 1) * length},{y + rng.randint(-1, 1) * length}")
        text = "\n".join(lines)
        assert (part1(parse(text)), part2(parse(text))) == (plain(text, 1), plain(text, 2)), text


def test_many_lines_on_one_point():
    assert part1(parse("\n".join(["3,3 -> 3,4"] * 256))) == 2


def test_only_part_2_minds_a_line_at_another_angle():
    floor = parse("0,0 -> 2,0\n0,0 -> 1,2\n1,0 -> 1,1")
    assert part1(floor) == 1
    with pytest.raises(ValueError, match="line 2 is not"):
        part2(floor)


@pytest.mark.parametrize(
    ("text", "message"),
    [("", "line 1"), ("1,1 -> 1,2\n1,1 -> 1", "line 2"), (f"0,0 -> 0,{10**30}", "too large")],
)
def test_bad_input_is_refused(text, message):
    with pytest.raises(ValueError, match=message):
        part1(parse(text))
