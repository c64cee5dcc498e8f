import random
from itertools import combinations

import pytest

from sleigh_solutions.y2024.day23 import parse, part1, part2


def plain(text):
    """List every party, one size after another."""
    links = {tuple(sorted(line.split("-"))) for line in text.split()}
    names = {name for link in links for name in link}
    parties = list(links)
    triangles = 0
    while larger := [
        (*party, new) for party in parties for new in names if all((old, new) in links for old in party)
    ]:
        parties = larger
        triangles += sum(len(party) == 3 and any(name[0] == "t" for name in party) for party in parties)
    return triangles, ",".join(parties[0]) if len(parties) == 1 else None


def test_agrees_with_the_plain_method():
    rng = random.Random(23)
    for _ in range(100):
        names = rng.sample(
            [first + rest for first in "atz" for rest in ("", "b", "t", "yy")], rng.randint(2, 11)
        )
        pairs = list(combinations(names, 2))
        text = "\n".join("-".join(rng.sample(pair, 2)) for pair in rng.choices(pairs, k=rng.randint(1, 70)))
        triangles, password = plain(text)
        assert part1(parse(text)) == triangles, text
        if password:
            assert part2(parse(text)) == password, text
        else:
            with pytest.raises(ValueError, match="ambiguous"):
                part2(parse(text))


def test_a_billion_equal_parties_are_refused_at_once():
    names = [first + second for first in "abcdefghij" for second in "klmnop"]
    text = "\n".join(f"{names[i]}-{names[j]}" for i, j in combinations(range(60), 2) if i // 2 != j // 2)
    with pytest.raises(ValueError, match="ambiguous"):
        part2(parse(text))
