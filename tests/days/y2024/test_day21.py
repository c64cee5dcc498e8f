import random
from functools import cache
from itertools import pairwise, permutations

import pytest

from days.stored import confirmation
from sleigh_solutions.y2024 import day21
from sleigh_solutions.y2024.day21 import parse, part1, part2

DOOR, REMOTE = ("789", "456", "123", " 0A"), (" ^A", "<v>")
ARROWS = {"<": -1, ">": 1, "^": -1j, "v": 1j}


@cache
def buttons(keypad):
    return {complex(x, y): c for y, row in enumerate(keypad) for x, c in enumerate(row) if c != " "}


@cache
def presses(wanted, keypad, remotes):
    """Try the arrows of each move in every order."""
    if not remotes:
        return len(wanted)
    where, total = {button: place for place, button in buttons(keypad).items()}, 0
    for old, new in pairwise("A" + wanted):
        dx, dy = int((where[new] - where[old]).real), int((where[new] - where[old]).imag)
        total += min(
            presses("".join(order) + "A", REMOTE, remotes - 1)
            for order in set(permutations(">" * dx + "<" * -dx + "v" * dy + "^" * -dy))
            if all(where[old] + sum(map(ARROWS.get, order[:n])) in buttons(keypad) for n in range(len(order)))
        )
    return total


def plain(text, robots=25):
    return tuple(
        sum(int(code[:-1]) * presses(code, DOOR, n + 1) for code in text.split()) for n in (2, robots)
    )


def test_agrees_with_the_plain_method():
    rng = random.Random(21)
    for _ in range(150):
        text = "\n".join("".join(rng.choices("0123456789", k=rng.randint(1, 6))) + "A" for _ in range(2))
        robots = rng.choice([0, 1, 3, 25, 60])
        assert (part1(parse(text)), part2(parse(text), robots=robots)) == plain(text, robots), text


def test_robots_cannot_be_negative():
    with pytest.raises(ValueError, match="robots must be"):
        part2(parse("1A"), robots=-1)


test_the_plain_method_confirms_the_examples = confirmation(day21, plain)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "line 1"),
        ("A", "line 1"),
        ("12A\n34", "line 2"),
        ("1A2A", "line 1"),
        ("12B", "line 1"),
    ],
)
def test_bad_input_is_refused(text, message):
    with pytest.raises(ValueError, match=message):
        parse(text)
