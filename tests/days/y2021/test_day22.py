import random
import re
from itertools import pairwise, product
from math import prod

import pytest

from sleigh_solutions.y2021.day22 import parse, part1, part2


def plain(text):
    """Cut space at every face, and switch the cells one by one."""
    steps = []
    for line in text.split("\n"):
        spans = [(int(low), int(high) + 1) for low, high in re.findall(r"(-?\d+)\.\.(-?\d+)", line)]
        steps.append((line.startswith("on"), spans))
    cuts = [sorted({-50, 51}.union(*(spans[axis] for _, spans in steps))) for axis in range(3)]
    lit = set()
    for on, spans in steps:
        inside = [[cut for cut in cuts[axis] if low <= cut <= high] for axis, (low, high) in enumerate(spans)]
        cells = set(product(*map(pairwise, inside)))
        lit = lit | cells if on else lit - cells
    near = [cell for cell in lit if all(-50 <= low <= 50 for low, _ in cell)]
    return tuple(sum(prod(high - low for low, high in cell) for cell in cells) for cells in (near, lit))


@pytest.mark.parametrize(
    "bounds", [range(3), range(46, 55), range(-54, -45), [-(10**20), -50, 0, 7, 51, 10**20]]
)
def test_agrees_with_the_plain_method(bounds):
    rng = random.Random(22)
    for _ in range(20):
        lines = []
        for _ in range(rng.randint(1, 12)):
            spans = ["{}={}..{}".format(axis, *sorted(rng.choices(bounds, k=2))) for axis in "xyz"]
            lines.append(rng.choice(["on ", "on ", "off "]) + ",".join(spans))
        text = "\n".join(lines)
        assert (part1(parse(text)), part2(parse(text))) == plain(text), text


def test_deep_nesting_does_not_blow_up():
    text = "\n".join(f"on x=-{n}..{n},y=-{n}..{n},z=-{n}..{n}" for n in range(60, 0, -1))
    assert (part1(parse(text)), part2(parse(text))) == (101**3, 121**3)
