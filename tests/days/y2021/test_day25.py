import random

import pytest

from days.stored import confirmation
from sleigh_solutions.y2021 import day25
from sleigh_solutions.y2021.day25 import parse, part1


def plain(text, part=1):
    """Move the sea cucumbers one by one. None means that they never stop."""
    rows = text.split()
    floor = {(x, y): cell for y, row in enumerate(rows) for x, cell in enumerate(row) if cell != "."}
    seen = set()
    while (state := frozenset(floor.items())) not in seen:
        seen.add(state)
        for herd, dx, dy in ((">", 1, 0), ("v", 0, 1)):
            before, floor = floor, {}
            for (x, y), cell in before.items():
                ahead = ((x + dx) % len(rows[0]), (y + dy) % len(rows))
                floor[ahead if cell == herd and ahead not in before else (x, y)] = cell
        if frozenset(floor.items()) == state:
            return len(seen)
    return None


test_the_plain_method_confirms_the_examples = confirmation(day25, plain)


def test_agrees_with_the_plain_method():
    rng = random.Random(25)
    for _ in range(500):
        width, cells = rng.randint(1, 7), rng.choice([">v.", ">>vv.", ">v...", ">>>v."])
        text = "\n".join("".join(rng.choices(cells, k=width)) for _ in range(rng.randint(1, 7)))
        if (expected := plain(text)) is None:
            with pytest.raises(ValueError, match="never stop"):
                part1(parse(text))
        else:
            assert part1(parse(text)) == expected, text


def test_the_last_allowed_step_counts():
    assert part1(parse(">...v"), max_steps=4) == 4
    with pytest.raises(ValueError, match="in 3 steps: raise max_steps"):
        part1(parse(">...v"), max_steps=3)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "empty"),
        (">v\n.", "line 2"),
        (">v\n.<", "line 2, column 2"),
        (">.", "never stop"),
        ("v\n.", "never stop"),
    ],
)
def test_bad_input_is_refused(text, message):
    with pytest.raises(ValueError, match=message):
        part1(parse(text))


def test_an_input_that_breaks_a_promise_is_unfair():
    assert day25.fair_input("v>v\nv>>\n..v")
    assert not day25.fair_input(">.\n.v\n.."), "they never stop"
    assert not day25.fair_input(">v\nv>"), "they never move"
