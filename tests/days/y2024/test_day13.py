import random
import re

import pytest

from days.stored import confirm, each_example
from sleigh_solutions.y2024 import day13
from sleigh_solutions.y2024.day13 import parse, part1, part2

MACHINE = "Button A: X+{}, Y+{}\nButton B: X+{}, Y+{}\nPrize: X={}, Y={}"


def plain(text, part, most_presses=100, offset=0):
    total = 0
    for machine in text.split("\n\n"):
        ax, ay, bx, by, x, y = map(int, re.findall(r"\d+", machine))
        if part == 2:
            x, y = x + offset, y + offset
        presses = range((most_presses if part == 1 else max(x, y)) + 1)
        by_b = {(j * bx, j * by): j for j in reversed(presses)}
        total += min(
            (3 * i + by_b[rest] for i in presses if (rest := (x - i * ax, y - i * ay)) in by_b), default=0
        )
    return total


@each_example(day13)
def test_the_plain_method_confirms_the_examples(example):
    if example.name == "a far prize":  # Too far for a search: it was built from these presses.
        [((ax, ay), (bx, by), (x, y))], i, j = parse(example.input), 10**12 + 5, 2 * 10**12 + 3
        assert (i * ax + j * bx, i * ay + j * by) == (x + 10**13, y + 10**13)
        assert example.answers == {2: str(3 * i + j)}
    else:
        confirm(example, plain)


@pytest.mark.parametrize("parallel", [False, True])
def test_agrees_with_the_plain_method(parallel):
    rng = random.Random(parallel)
    for _ in range(1000):
        ax, ay, bx, by = rng.choices(range(5), k=4)
        if parallel:
            a, b = rng.choices(range(9), k=2)
            ax, ay, bx, by = a * ax, a * ay, b * ax, b * ay
        i, j = rng.choices(range(-2, 9), k=2)
        x, y = abs(i * ax + j * bx) + rng.choice([0, 0, 0, 1]), abs(i * ay + j * by)
        text, limit, offset = MACHINE.format(ax, ay, bx, by, x, y), rng.randrange(10), rng.choice([0, 0, 12])
        assert part1(parse(text), most_presses=limit) == plain(text, 1, limit), text
        assert part2(parse(text), offset=offset) == plain(text, 2, offset=offset), text


def test_parallel_buttons_with_a_far_prize():
    assert part2(parse(MACHINE.format(7, 7, 1, 1, 0, 0))) == 3 * (10**13 // 7) + 10**13 % 7
    assert part2(parse(MACHINE.format(3, 3, 2, 2, 1, 1))) == 3 + (10**13 - 2) // 2


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "line 1"),
        ("Button B: X+1, Y+2", "line 1: expected button A"),
        ("Button A: X+1, Y+2\nButton B: X+1, Y+2", "line 2: .* no prize"),
        (MACHINE.format(1, 2, 3, 4, 5, ""), "line 3"),
        (MACHINE.format(*"123456") + "\nButton A: X+1, Y+2", "line 4"),
    ],
)
def test_bad_input_is_refused(text, message):
    with pytest.raises(ValueError, match=message):
        parse(text)


def test_a_fair_machine_is_never_won_by_presses_that_the_rules_forbid():
    def machine(a, b):
        prize = f"X={31 * a + 12 * b}, Y={11 * a + 47 * b}"
        return f"Button A: X+31, Y+11\nButton B: X+12, Y+47\nPrize: {prize}"

    assert day13.fair_input(machine(1, 100))
    assert not any(day13.fair_input(machine(a, b)) for a, b in [(-1, 50), (0, 50), (1, 101)])
