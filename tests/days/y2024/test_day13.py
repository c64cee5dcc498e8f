import random
import re

import pytest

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


@pytest.mark.parametrize("parallel", [False, True])
def test_agrees_with_the_plain_method(parallel):
    rng = random.Random(parallel)
    for _ in range(300):
        ax, ay, bx, by = rng.choices(range(5), k=4)
        if parallel:
            a, b = rng.choices(range(9), k=2)
            ax, ay, bx, by = a * ax, a * ay, b * ax, b * ay
        i, j = rng.choices(range(-2, 9), k=2)
        x, y = abs(i * ax + j * bx) + rng.choice([0, 0, 0, 1]), abs(i * ay + j * by)
        text, limit, offset = MACHINE.format(ax, ay, bx, by, x, y), rng.randrange(10), rng.choice([0, 0, 12])
        assert part1(parse(text), most_presses=limit) == plain(text, 1, limit), text
        assert part2(parse(text), offset=offset) == plain(text, 2, offset=offset), text
