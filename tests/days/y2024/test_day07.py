import random

import pytest

from days.stored import confirmation
from sleigh_solutions.y2024 import day07
from sleigh_solutions.y2024.day07 import parse, part1, part2


def results(numbers, part):
    made = {numbers[0]}
    for n in numbers[1:]:
        made = {value for m in made for value in (m + n, m * n, int(f"{m}{n}"))[: part + 1]}
    return made


def plain(text, part):
    lines = [list(map(int, line.replace(":", "").split())) for line in text.split("\n")]
    return sum(value for value, *numbers in lines if value in results(numbers, part))


test_the_plain_method_confirms_the_examples = confirmation(day07, plain)


@pytest.mark.parametrize(
    "pool", [(0, 1, 2), (1, 1, 11), (0, 1, 9, 10, 99, 100), (0, 3, 10**9, 10**18 - 1, 2**64)]
)
def test_agrees_with_the_plain_method(pool):
    rng = random.Random(str(pool))
    for _ in range(80):
        lines = []
        for _ in range(rng.randint(1, 4)):
            numbers = rng.choices(pool, k=rng.randint(1, 6))
            value = rng.choice(sorted(results(numbers, 2))) + rng.choice([0, 0, 1])
            lines += [f"{value}: {' '.join(map(str, numbers))}"] * rng.randint(1, 2)
        text = "\n".join(lines)
        assert (part1(parse(text)), part2(parse(text))) == (plain(text, 1), plain(text, 2)), text


@pytest.mark.parametrize("value", [10**18 - 1, 10**18, 2**63 - 1, 2**63, 2**64 + 5, 10**40])
def test_nothing_overflows(value):
    equations = parse("\n".join([f"{value}: {value - 5} 5", f"{value}: 2 3"] * 20))
    assert part1(equations) == part2(equations) == 20 * value


def test_a_long_run_of_ones_does_not_explode():
    assert part1(parse("150:" + " 1" * 200)) == part2(parse("150:" + " 1" * 200)) == 150


def test_too_many_possibilities_are_refused(monkeypatch):
    monkeypatch.setattr(day07, "MOST_GOALS", 10)
    with pytest.raises(ValueError, match="possibilities"):
        part1(parse("150:" + " 1" * 200))


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "line 1"),
        ("3: 1 2\n5:", "line 2"),
        ("3 1 2", "line 1"),
        ("3: 4 -1", "line 1"),
        ("1: 1\n\n1: 1", "line 2"),
    ],
)
def test_bad_input_is_refused(text, message):
    with pytest.raises(ValueError, match=message):
        parse(text)
