import random

import pytest

from days.stored import confirmation
from sleigh.worker import letters
from sleigh_solutions.y2021 import day13
from sleigh_solutions.y2021.day13 import parse, part1, part2


def sheets(text):
    """Yield the dots after each fold, by laying each column or row of the flap on its partner."""
    paper, folds = text.strip().split("\n\n")
    dots = {tuple(map(int, line.split(","))) for line in paper.split()}
    for fold in folds.splitlines():
        axis, crease = "xy".index(fold[11]), int(fold[13:])
        for away in range(1, max(dot[axis] for dot in dots) - crease + 1):
            flap = {dot for dot in dots if dot[axis] == crease + away}
            dots = dots - flap | {(x, crease - away) if axis else (crease - away, y) for x, y in flap}
        yield dots


def plain(text, part):
    folded = list(sheets(text))
    return len(folded[0]) if part == 1 else letters.read(letters.draw(folded[-1]))


test_the_plain_method_confirms_the_examples = confirmation(day13, plain)


def test_agrees_with_the_plain_method():
    rng = random.Random(13)
    for _ in range(200):
        # Folding keeps a coordinate even, so no dot meets an odd crease.
        dots = [f"{rng.randrange(0, 20, 2)},{rng.randrange(0, 20, 2)}" for _ in range(rng.randint(1, 25))]
        folds = [f"fold along {rng.choice('xy')}={rng.randrange(1, 22, 2)}" for _ in range(rng.randint(1, 4))]
        text = "\n".join([*dots, "", *folds])
        assert (part1(parse(text)), part2(parse(text))) == (plain(text, 1), list(sheets(text))[-1]), text


def test_part_1_ignores_later_folds_and_the_size_of_the_sheet():
    assert part1(parse(f"0,3\n{2 * 10**20},3\n\nfold along x={10**20}\nfold along y=3")) == 1


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "2 blocks"),
        ("1,2", "2 blocks"),
        ("1,2\n3,\n\nfold along x=5", "line 2"),
        ("1,2\n\nfold along z=5", "line 3"),
        ("9,2\n\nfold along x=5\nfold along x=1", "line 4: a dot lies on the fold"),
    ],
)
def test_bad_input_is_refused(text, message):
    with pytest.raises(ValueError, match=message):
        part2(parse(text))


def test_an_input_that_breaks_a_promise_is_unfair():
    assert day13.fair_input("4,2\n\nfold along x=3\nfold along y=1")
    assert not day13.fair_input("7,2\n\nfold along x=3\nfold along y=1"), "the dot is off the paper"
    assert not day13.fair_input("4,2\n4,2\n\nfold along x=3\nfold along y=1"), "a dot is listed twice"
    assert not day13.fair_input("4,2\n\nfold along x=3\nfold along y=1\nfold along x=0"), (
        "the last fold is off centre"
    )
