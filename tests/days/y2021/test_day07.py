import random

import pytest

from days.stored import confirmation
from sleigh_solutions.y2021 import day07
from sleigh_solutions.y2021.day07 import parse, part1, part2


def plain(text, part):
    crabs = [int(crab) for crab in text.split(",")]
    fuel = (lambda steps: steps) if part == 1 else (lambda steps: sum(range(steps + 1)))
    return min(sum(fuel(abs(crab - at)) for crab in crabs) for at in range(min(crabs), max(crabs) + 1))


test_the_plain_method_confirms_the_examples = confirmation(day07, plain)


def test_agrees_with_the_plain_method():
    rng = random.Random(7)
    for _ in range(300):
        text = ",".join(map(str, rng.choices([-9, 0, 0, 0, 1, 2, 3, 11, 30], k=rng.randint(1, 9))))
        assert (part1(parse(text)), part2(parse(text))) == (plain(text, 1), plain(text, 2)), text


def test_far_crabs_are_exact():
    far = 10**30
    crabs = parse(f"0,{2 * far}")
    assert (part1(crabs), part2(crabs)) == (2 * far, far * (far + 1))


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "crab 1"),
        ("4,5,", "crab 3"),
        ("4,x", "crab 2"),
        ("4\n5", "crab 1"),
        ("1_0", "crab 1"),
    ],
)
def test_bad_input_is_refused(text, message):
    with pytest.raises(ValueError, match=message):
        part2(parse(text))


def test_an_input_that_breaks_a_promise_is_unfair():
    assert day07.fair_input("0,3,4,9")
    assert not day07.fair_input("0,0,0,9"), "they meet at the first crab"
    assert not day07.fair_input("0,3,9"), "the count is odd"
