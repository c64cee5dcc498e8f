import random
from collections import Counter
from functools import cache
from itertools import pairwise, product

import pytest

from days.stored import confirmation
from sleigh_solutions.y2021 import day14
from sleigh_solutions.y2021.day14 import parse, part1, part2


def plain(text, steps=None):
    """Count, by recursion, what grows between each two neighbours."""
    template, *lines = text.split("\n")
    rules = dict(line.split(" -> ") for line in lines[1:])

    @cache
    def between(a, b, depth):
        if not depth or not (c := rules.get(a + b)):
            return Counter()
        return between(a, c, depth - 1) + Counter(c) + between(c, b, depth - 1)

    def spread(depth):
        counts = sum((between(a, b, depth) for a, b in pairwise(template)), Counter(template)).values()
        return max(counts) - min(counts)

    return (spread(10), spread(40)) if steps is None else (spread(steps),) * 2


test_the_plain_method_confirms_the_examples = confirmation(day14, plain)


def test_agrees_with_the_plain_method():
    rng = random.Random(14)
    for _ in range(60):
        rules = [f"{a}{b} -> {rng.choice('XYZQ')}" for a, b in product("XYZ", repeat=2)]
        template = "".join(rng.choices("XYZ", k=rng.randint(1, 6)))
        text = "\n".join([template, "", *rng.choices(rules, k=rng.randrange(20))]).rstrip()
        assert (part1(parse(text)), part2(parse(text))) == plain(text), text


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "line 1"),
        ("AB -> C", "line 1"),
        ("AB\nAB -> C", "line 2"),
        ("AB\n\nAB -> C\nBA ->", "line 4"),
        ("AB\n\nAB -> C\nAB -> D", "line 4: an earlier rule"),
    ],
)
def test_bad_input_is_refused(text, message):
    with pytest.raises(ValueError, match=message):
        parse(text)


def test_a_fair_input_has_every_rule_and_every_element():
    text = "AAB\n\nAA -> A\nAB -> C\nAC -> A\nBA -> A\nBB -> A\nBC -> A\nCA -> A\nCB -> A\nCC -> A"
    assert day14.fair_input(text, steps=1)
    assert not day14.fair_input(text.removesuffix("\nCC -> A"))
    late = text.replace("AAB", "AAA").replace("AA -> A", "AA -> B")
    assert [day14.fair_input(late, steps=steps) for steps in (1, 2)] == [False, True]
