import random
from functools import cache

import pytest

from days.stored import confirmation
from sleigh_solutions.y2024 import day19
from sleigh_solutions.y2024.day19 import parse, part1, part2


def plain(text):
    towels, _, *designs = text.split("\n")

    @cache
    def ways(design):
        starts = {towel for towel in towels.split(", ") if design.startswith(towel)}
        return sum(ways(design.removeprefix(towel)) for towel in starts) if design else 1

    return sum(ways(design) > 0 for design in designs), sum(map(ways, designs))


def test_agrees_with_the_plain_method():
    rng = random.Random(19)
    for _ in range(150):
        colours = rng.choice(["w", "ub", "wubrg"])
        towels = [
            "".join(rng.choices(colours, k=rng.choice([1, 2, 3, 9, 20]))) for _ in range(rng.randint(1, 9))
        ]
        pieces = [*towels, rng.choice(colours)]
        designs = ["".join(rng.choices(pieces, k=rng.randint(1, 9))) for _ in range(rng.randint(1, 5))]
        text = ", ".join(towels) + "\n\n" + "\n".join(designs)
        assert (part1(parse(text)), part2(parse(text))) == plain(text), text


@pytest.mark.parametrize("length", [62, 63, 64, 65, 130])
def test_counts_do_not_overflow(length):
    towels = ", ".join("g" * n for n in range(1, length + 1))
    assert part2(parse(towels + "\n" + ("\n" + "g" * length) * 4)) == 4 * 2 ** (length - 1)


test_the_plain_method_confirms_the_examples = confirmation(day19, plain)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "2 blocks"),
        ("w, u", "2 blocks"),
        ("w,\n\nw", "line 1"),
        ("w\nu\n\nw", "line 2"),
        ("w\n\nw\nwx", "line 4"),
    ],
)
def test_bad_input_is_refused(text, message):
    with pytest.raises(ValueError, match=message):
        parse(text)


def test_only_an_input_that_keeps_the_promises_is_fair():
    assert day19.fair_input("r, b\n\nrb")
    assert not day19.fair_input("r, b, r\n\nrb")
    assert not day19.fair_input("r, b\n\nrb\nrb")
