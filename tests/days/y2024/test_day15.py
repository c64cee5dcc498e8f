import random

import pytest

from days.stored import confirmation
from sleigh_solutions.y2024 import day15
from sleigh_solutions.y2024.day15 import parse, part1, part2


def plain(text):
    return simulate(text, 1), simulate(text, 2)


def simulate(text, scale):
    plan, moves = text.split("\n\n")
    tiles = {(x * scale, y): tile for y, row in enumerate(plan.split()) for x, tile in enumerate(row)}
    floor = {(x + i, y) for (x, y), tile in tiles.items() if tile != "#" for i in range(scale)}
    boxes = [{(x + i, y) for i in range(scale)} for (x, y), tile in tiles.items() if tile == "O"]
    things = [{place for place, tile in tiles.items() if tile == "@"}, *boxes]
    for move in moves.replace("\n", ""):
        dx, dy = {"^": (0, -1), "v": (0, 1), "<": (-1, 0), ">": (1, 0)}[move]
        shifted = [{(x + dx, y + dy) for x, y in thing} for thing in things]
        moving = [0]
        for pusher in moving:
            moving += [i for i, thing in enumerate(things) if i not in moving and thing & shifted[pusher]]
        if all(shifted[i] <= floor for i in moving):
            things = [shifted[i] if i in moving else thing for i, thing in enumerate(things)]
    return sum(x + 100 * y for x, y in map(min, things[1:]))


def test_agrees_with_the_plain_method():
    rng = random.Random(15)
    for _ in range(120):
        width, height = rng.randint(1, 7), rng.randint(1, 9)
        tiles = rng.choices("#O.", [1, 8, 12], k=width * height)
        tiles[rng.randrange(len(tiles))] = "@"
        plan = "\n".join("".join(tiles[y * width : (y + 1) * width]) for y in range(height))
        text = plan + "\n\n" + "".join(rng.choices("<>^v", k=150))
        assert (part1(parse(text)), part2(parse(text))) == plain(text), text


test_the_plain_method_confirms_the_examples = confirmation(day15, plain)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "2 blocks"),
        ("@.O", "2 blocks"),
        ("..\n\n<", "exactly one '@'"),
        ("@@\n\n<", "exactly one '@'"),
        ("@.\n.\n\n<", "line 2"),
        ("@[]\n\n<", "line 1, column 2"),
        ("@.\n\n<\n>x", "line 4"),
    ],
)
def test_bad_input_is_refused(text, message):
    with pytest.raises(ValueError, match=message):
        parse(text)
