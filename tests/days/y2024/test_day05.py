import random
from itertools import combinations, permutations

import pytest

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


def test_agrees_with_the_plain_method():
    rng = random.Random(5)
    for _ in range(100):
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
