import random

import pytest

from days.stored import confirmation
from sleigh_solutions.y2024 import day18
from sleigh_solutions.y2024.day18 import parse, part1, part2


def steps_to_exit(lines, size):
    safe = {(x, y) for x in range(size) for y in range(size) if f"{x},{y}" not in lines}
    frontier, steps = safe & {(0, 0)}, 0
    while frontier and (size - 1, size - 1) not in frontier:
        safe -= frontier
        frontier = safe & {
            near for x, y in frontier for near in [(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)]
        }
        steps += 1
    return steps if frontier else None


def plain(text, size=71, fallen=1024):
    lines = text.split()
    cuts = (line for n, line in enumerate(lines, start=1) if steps_to_exit(lines[:n], size) is None)
    return steps_to_exit(lines[:fallen], size), next(cuts, None)


def test_agrees_with_the_plain_method():
    rng = random.Random(18)
    for _ in range(300):
        size, fallen = rng.randint(1, 7), rng.randrange(12)
        text = "\n".join(f"{rng.randrange(size)},{rng.randrange(size)}" for _ in range(rng.randint(1, 30)))
        steps, byte = plain(text, size, fallen)
        if steps is None:
            with pytest.raises(ValueError, match="no path"):
                part1(parse(text), size=size, fallen=fallen)
        else:
            assert part1(parse(text), size=size, fallen=fallen) == steps, text
        if byte is None:
            with pytest.raises(ValueError, match="no byte"):
                part2(parse(text), size=size)
        else:
            assert part2(parse(text), size=size) == byte, text


@pytest.mark.parametrize("params", [{"size": 0}, {"size": 10**6}, {"fallen": -1}], ids=str)
def test_bad_parameters_are_refused(params):
    with pytest.raises(ValueError, match="must be"):
        part1(parse("1,1"), **params)


test_the_plain_method_confirms_the_examples = confirmation(day18, plain)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "line 1"),
        ("1,2\n3,", "line 2"),
        ("-1,2", "line 1"),
        ("1,2\n71,0", "line 2: 71,0 is outside"),
        ("0,0", "no path"),
    ],
)
def test_bad_input_is_refused(text, message):
    with pytest.raises(ValueError, match=message):
        part1(parse(text))


def test_a_fair_input_has_bytes_to_spare_before_and_after_the_one_that_cuts_off_the_exit():
    text = "2,0\n1,1\n0,2\n1,2"
    assert day18.fair_input(text, size=3, fallen=1)
    assert not day18.fair_input(text.removesuffix("\n1,2"), size=3, fallen=1)
    assert not day18.fair_input(text)
    with pytest.raises(ValueError, match="no path"):
        day18.fair_input(text, size=3, fallen=2)
