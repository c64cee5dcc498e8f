import random
import re
from itertools import pairwise, product
from math import prod

import pytest

from days.stored import confirmation
from sleigh_solutions.y2021 import day22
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


test_the_plain_method_confirms_the_examples = confirmation(day22, plain)


@pytest.mark.parametrize(
    "bounds", [range(3), range(46, 55), range(-54, -45), [-(10**20), -50, 0, 7, 51, 10**20]]
)
def test_agrees_with_the_plain_method(bounds):
    rng = random.Random(22)
    for _ in range(50):
        lines = []
        for _ in range(rng.randint(1, 12)):
            spans = ["{}={}..{}".format(axis, *sorted(rng.choices(bounds, k=2))) for axis in "xyz"]
            lines.append(rng.choice(["on ", "on ", "off "]) + ",".join(spans))
        text = "\n".join(lines)
        assert (part1(parse(text)), part2(parse(text))) == plain(text), text


def test_deep_nesting_does_not_blow_up():
    text = "\n".join(f"on x=-{n}..{n},y=-{n}..{n},z=-{n}..{n}" for n in range(200, 0, -1))
    assert (part1(parse(text)), part2(parse(text))) == (101**3, 401**3)


CUBE = "on x=0..0,y=0..0,z=0..0"
BAD = {
    "empty": ("", "line 1"),
    "cut line": (f"{CUBE}\n{CUBE[:-1]}", "line 2"),
    "backwards": ("off x=0..1,y=1..0,z=0..1", "line 1: a range"),
    "long": ("\n".join([CUBE] * 20_001), "too long"),
    "tangled": ("\n".join([CUBE] * 1500), "too tangled"),
}


@pytest.mark.parametrize(("text", "message"), BAD.values(), ids=BAD)
def test_bad_input_is_refused(text, message):
    with pytest.raises(ValueError, match=message):
        part2(parse(text))


def test_the_carving_has_a_limit(monkeypatch):
    monkeypatch.setattr(day22, "MOST_WORK", 2)
    with pytest.raises(ValueError, match="slabs meet more than 2"):
        part2(parse("\n".join([CUBE] * 3)))


def test_fair_steps_are_inside_the_region_and_then_clear_of_it():
    inner, outer = "on x=1..2,y=1..2,z=1..2", "on x=51..60,y=1..60,z=-60..2"
    assert day22.fair_input(f"{inner}\n{outer}")
    assert not day22.fair_input(inner)
    assert not day22.fair_input(f"{inner}\n{outer}\n{inner}")
    assert not day22.fair_input(f"{inner}\n{outer.replace('51', '50')}")
    assert not day22.fair_input(f"{inner}\n{outer.replace('y=1..60', 'y=1..6')}")
