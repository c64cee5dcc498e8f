import random

import pytest

from days.stored import examples_of
from sleigh_solutions.y2021 import day03
from sleigh_solutions.y2021.day03 import parse, part1, part2


def plain(text, part):
    """Return None where the rules give no answer."""
    report, product = text.split(), 1
    for choose in (max, min):
        numbers, rate = report, ""
        for column in range(len(report[0])):
            tally = [(sum(number[column] == bit for number in numbers), bit) for bit in "01"]
            if part == 1 and tally[0][0] == tally[1][0]:
                return None
            rate += choose(tally)[1]
            if part == 2 and len(numbers) > 1:
                numbers = [number for number in numbers if number.startswith(rate)]
        if not numbers:
            return None
        product *= int(rate if part == 1 else numbers[0], 2)
    return product


@pytest.mark.parametrize("example", examples_of(day03), ids=lambda example: example.name)
def test_the_plain_method_confirms_the_examples(example):
    for part, answer in example.answers.items():
        assert str(plain(example.input, part, **example.params)) == answer


def test_agrees_with_the_plain_method():
    rng = random.Random(2021)
    for _ in range(300):
        width = rng.choice([1, 2, 3, 5, 70])
        text = "\n".join("".join(rng.choices("01", k=width)) for _ in range(rng.randint(1, 9)))
        for part, solve in enumerate([part1, part2], start=1):
            if (answer := plain(text, part)) is None:
                with pytest.raises(ValueError, match=r"tied|no CO2"):
                    solve(parse(text))
            else:
                assert solve(parse(text)) == answer, text


@pytest.mark.parametrize(
    ("text", "message"), [("", "empty"), ("01\n1", "line 2"), ("01\n12", "line 2, column 2")]
)
def test_bad_input_is_refused(text, message):
    with pytest.raises(ValueError, match=message):
        parse(text)
