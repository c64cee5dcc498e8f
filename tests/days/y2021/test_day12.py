import random
from itertools import combinations

import pytest

from days.stored import confirmation
from sleigh_solutions.y2021 import day12
from sleigh_solutions.y2021.day12 import parse, part1, part2


def plain(text, part):
    """Walk every path."""
    passages = {tuple(line.split("-")[::way]) for line in text.split() for way in (1, -1)}

    def walk(path):
        small = [cave for cave in path if cave.islower()]
        if len(small) - len(set(small)) >= part or path.count("start") > 1:
            return 0
        if path[-1] == "end":
            return 1
        return sum(walk([*path, onward]) for cave, onward in passages if cave == path[-1])

    return walk(["start"])


test_the_plain_method_confirms_the_examples = confirmation(day12, plain)


def test_agrees_with_the_plain_method():
    rng = random.Random(12)
    caves = ["start", "end", "p", "q", "r", "X", "Y"]
    passages = [*map("-".join, combinations(caves, 2)), "p-p", "q-p", "start-start", "end-end"]
    passages.remove("X-Y")
    for _ in range(150):
        lines = [f"start-{rng.choice(caves)}", f"{rng.choice(caves)}-end"]
        text = "\n".join(lines + rng.choices(passages, k=rng.randrange(9)))
        assert (part1(parse(text)), part2(parse(text))) == (plain(text, 1), plain(text, 2)), text


def test_connected_big_caves_matter_only_on_a_path():
    assert part2(parse("start-end\nend-X\nX-Y")) == 1
    ways = parse("start-p\np-end\np-X\nX-Y")
    assert part1(ways) == 1
    with pytest.raises(ValueError, match="infinitely many"):
        part2(ways)


def test_a_tangle_is_refused(monkeypatch):
    monkeypatch.setattr(day12, "MOST_MOVES", 1000)
    with pytest.raises(ValueError, match="too tangled"):
        part1(parse("\n".join(f"X-{cave}" for cave in ["start", "end", *"abcdefghijklmnop"])))


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "line 1"),
        ("start-end\np-", "line 2"),
        ("start-Pq", "line 1"),
        ("start-p", "named 'end'"),
        ("p-end", "named 'start'"),
        ("start-X\nX-X\nX-end", "infinitely many"),
        pytest.param(
            "\n".join(["start-end"] + ["start-" + "p" * n for n in range(1, 500)]),
            "the limit is 500",
            id="huge",
        ),
    ],
)
def test_bad_input_is_refused(text, message):
    with pytest.raises(ValueError, match=message):
        part2(parse(text))


def test_an_input_that_breaks_a_promise_is_unfair():
    assert day12.fair_input("start-ab\nab-end")
    assert not day12.fair_input("start-AB\nAB-end"), "no cave is small"
    assert not day12.fair_input("start-ab\ncd-end"), "there is no path"
    assert not day12.fair_input("start-ab\nab-end\nCD-EF"), "two big caves connect"
