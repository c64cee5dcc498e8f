import random
from itertools import accumulate, pairwise

from sleigh_solutions.y2024.day02 import parse, part1, part2


def is_safe(levels):
    monotonic = sorted(levels) in (levels, levels[::-1])
    return monotonic and all(1 <= abs(a - b) <= 3 for a, b in pairwise(levels))


def plain(text):
    reports = [[int(word) for word in line.split()] for line in text.splitlines()]
    dampened = [any(is_safe(r[:i] + r[i + 1 :]) for i in range(len(r) + 1)) for r in reports]
    return sum(map(is_safe, reports)), sum(dampened)


def test_agrees_with_the_plain_method():
    rng = random.Random(2)
    for _ in range(1000):
        sign, start = rng.choice([1, -1]), rng.choice([50, 10**30])
        steps = rng.choices([1, 2, 3] * 4 + list(range(-5, 7)), k=rng.randrange(7))
        text = " ".join(str(start + sign * level) for level in accumulate(steps, initial=0))
        assert (part1(parse(text)), part2(parse(text))) == plain(text), text
