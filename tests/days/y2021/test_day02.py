import random

import pytest

from days.stored import confirmation
from sleigh_solutions.y2021 import day02
from sleigh_solutions.y2021.day02 import parse, part1, part2


def plain(text, part):
    position, heading = [0, 0], 0
    for command, units in map(str.split, text.splitlines()):
        for _ in range(int(units)):
            tilt = {"up": -1, "forward": 0, "down": 1}[command]
            heading += tilt
            position[0] += not tilt
            position[1] += tilt if part == 1 else heading * (not tilt)
    return position[0] * position[1]


test_the_plain_method_confirms_the_examples = confirmation(day02, plain)


def test_agrees_with_the_plain_method():
    rng = random.Random(2021)
    for _ in range(200):
        commands = rng.choices(["forward", "down", "up"], k=rng.randint(1, 8))
        text = "\n".join(f"{command} {rng.randrange(13)}" for command in commands)
        assert (part1(parse(text)), part2(parse(text))) == (plain(text, 1), plain(text, 2)), text


@pytest.mark.parametrize(
    ("text", "message"),
    [("", "line 1"), ("up 1\ndown", "line 2"), ("back 2", "line 1"), ("up 1\nup -1", "line 2")],
)
def test_bad_input_is_refused(text, message):
    with pytest.raises(ValueError, match=message):
        parse(text)


def test_an_input_that_breaks_a_promise_is_unfair():
    assert day02.fair_input("down 2\nup 1\nforward 3")
    assert not day02.fair_input("up 1\ndown 2\nforward 3"), "it leaves the water"
    assert not day02.fair_input("down 12\nup 1\nforward 3"), "12 has two digits"
