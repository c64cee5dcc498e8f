import random
from itertools import permutations

import pytest

from days.stored import confirmation
from sleigh_solutions.y2024 import day08
from sleigh_solutions.y2024.day08 import parse, part1, part2


def plain(text, part):
    cells = {(x, y): cell for y, row in enumerate(text.split("\n")) for x, cell in enumerate(row)}
    pairs = [(p, q) for p, q in permutations(cells, 2) if cells[p] == cells[q] not in ".#"]

    def is_antinode(x, y, p, q):
        px, py, qx, qy = p[0] - x, p[1] - y, q[0] - x, q[1] - y
        return (qx, qy) == (2 * px, 2 * py) if part == 1 else px * qy == py * qx

    return sum(any(is_antinode(x, y, p, q) for p, q in pairs) for x, y in cells)


test_the_plain_method_confirms_the_examples = confirmation(day08, plain)


@pytest.mark.parametrize("shape", [(1, 1), (1, 12), (12, 1), (2, 2), (4, 9), (9, 4), (10, 10)], ids=str)
def test_agrees_with_the_plain_method(shape):
    height, width = shape
    rng = random.Random(str(shape))
    for _ in range(20):
        cells = rng.choice(["aA0#......", "z" + "." * 20])
        text = "\n".join("".join(rng.choices(cells, k=width)) for _ in range(height))
        assert (part1(parse(text)), part2(parse(text))) == (plain(text, 1), plain(text, 2)), text


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "empty"),
        ("a.\n.", "line 2"),
        ("a.\n.?", "line 2, column 2"),
        pytest.param("a" * 2000, "pairs", id="crowded"),
    ],
)
def test_bad_input_is_refused(text, message):
    with pytest.raises(ValueError, match=message):
        parse(text)


def test_only_an_input_that_keeps_the_promises_is_fair():
    assert day08.fair_input("a..\n..a\n...")
    assert not day08.fair_input("a..\n...\n..a")
    assert not day08.fair_input("aa.\n...\n...")
    assert not day08.fair_input("a..\n..a\nb..")
    assert not day08.fair_input("a..\n..a")
