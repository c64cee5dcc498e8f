import random
from itertools import combinations, permutations

import pytest

from days.stored import confirmation
from sleigh_solutions.y2024 import day05
from sleigh_solutions.y2024.day05 import parse, part1, part2


def plain(text):
    """Try every order of each update. A part without one clear answer is None."""
    rules, updates = (block.splitlines() for block in text.split("\n\n"))
    middles = [], []
    for update in (tuple(line.split(",")) for line in updates):
        right = [
            order
            for order in permutations(update)
            if not any(f"{b}|{a}" in rules for a, b in combinations(order, 2))
        ]
        found = {int(order[len(order) // 2]) for order in ([update] if update in right else right)}
        middles[update not in right].append(found.pop() if len(found) == 1 and len(update) % 2 else None)
    return [None if None in part else sum(part) for part in middles]


test_the_plain_method_confirms_the_examples = confirmation(day05, plain)


def test_agrees_with_the_plain_method():
    rng = random.Random(5)
    for _ in range(400):
        pages = rng.sample(["0", "7", "10", "11", "58", "99", "9" * 25], 6)
        rules = rng.sample(list(combinations(pages, 2)), rng.choice([1, 9, 12, 13, 15]))
        rules += rng.choices(list(permutations(pages, 2)), k=rng.choice([0, 0, 1]))
        updates = [rng.sample(pages, rng.choice([1, 2, 3, 5, 5, 5])) for _ in range(rng.randint(1, 2))]
        text = "\n".join([*map("|".join, rules), "", *map(",".join, updates)])
        for part, answer in zip((part1, part2), plain(text), strict=True):
            if answer is None:
                with pytest.raises(ValueError, match=r"line \d+: .*(middle page|contradict)"):
                    part(parse(text))
            else:
                assert part(parse(text)) == answer, text


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "2 blocks"),
        ("1|2", "2 blocks"),
        ("1|2\n3|\n\n1", "line 2"),
        ("1|2\n\n1\n1,2,", "line 4"),
        ("1|1\n\n1", "line 1: page 1 cannot"),
        ("1|2\n\n1,2,1", "line 3: .* twice"),
    ],
)
def test_bad_input_is_refused(text, message):
    with pytest.raises(ValueError, match=message):
        parse(text)


def test_only_an_input_that_keeps_the_promises_is_fair():
    assert day05.fair_input("11|22\n11|33\n22|33\n\n33,11,22")
    assert not day05.fair_input("11|22\n22|33\n\n33,11,22")
    assert not day05.fair_input("11|22\n22|33\n33|11\n\n33,11,22")
    assert not day05.fair_input("11|22\n\n11,22")
