import random

import pytest

from days.stored import confirmation
from sleigh.toolkit import distances
from sleigh_solutions.y2024 import day20
from sleigh_solutions.y2024.day20 import parse, part1, part2


def plain(text, saving=100):
    track = {(x, y): c for y, row in enumerate(text.split()) for x, c in enumerate(row) if c != "#"}
    start, end = (next(place for place in track if track[place] == mark) for mark in "SE")

    def near(place):
        x, y = place
        return track.keys() & {(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)}

    from_start, to_end = distances(start, near), distances(end, near)
    if end not in from_start:
        return None
    lengths = [
        length
        for (x, y), before in from_start.items()
        for (to_x, to_y), after in to_end.items()
        if before + (length := abs(x - to_x) + abs(y - to_y)) + after <= from_start[end] - saving
    ]
    return sum(length <= 2 for length in lengths), sum(length <= 20 for length in lengths)


def test_agrees_with_the_plain_method():
    rng = random.Random(20)
    for _ in range(200):
        width, height = rng.choice([(1, 4), (4, 1), (3, 3), (4, 24), (24, 4), (8, 8)])
        tiles = rng.choices("#..", k=width * height)
        start, end = rng.sample(range(len(tiles)), 2)
        tiles[start], tiles[end] = "SE"
        text = "\n".join("".join(tiles[y * width : (y + 1) * width]) for y in range(height))
        saving = rng.randint(1, 4)
        if expected := plain(text, saving):
            assert (part1(parse(text), saving=saving), part2(parse(text), saving=saving)) == expected, text
        else:
            with pytest.raises(ValueError, match="no track"):
                parse(text)


@pytest.mark.parametrize("length", [*range(58, 68), 16_380, 16_390, 40_000])
def test_a_hairpin_at_the_limits_of_narrow_integers(length):
    track = parse(f"S{'.' * length}\n{'#' * length}.\nE{'.' * length}")
    assert part1(track, saving=2) == length  # Straight through any piece of the wall.


def test_a_cheat_must_save_something():
    with pytest.raises(ValueError, match="saving must be"):
        part1(parse("SE"), saving=0)


test_the_plain_method_confirms_the_examples = confirmation(day20, plain)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "empty"),
        ("S.", "one 'E'"),
        ("SSE", "one 'S'"),
        ("S#E", "no track"),
        ("SE\n.", "line 2"),
        ("SxE", "column 2"),
    ],
)
def test_bad_input_is_refused(text, message):
    with pytest.raises(ValueError, match=message):
        parse(text)


def test_only_an_input_that_keeps_the_promises_is_fair():
    assert day20.fair_input("#####\n#S..#\n###.#\n#E..#\n#####")
    assert not day20.fair_input("#####\n#S..#\n#.#.#\n#E..#\n#####")
    assert not day20.fair_input("#####\n#SE.#\n#####\n#####\n#####")
    assert not day20.fair_input("#####\n#S..#\n##E.#\n#####\n#####")
    assert not day20.fair_input("#####\n#...#\n#S#.#\n##E.#\n#####")
