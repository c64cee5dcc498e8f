from functools import cache
from itertools import count, product

import pytest

from days.stored import confirmation
from sleigh_solutions.y2021 import day21
from sleigh_solutions.y2021.day21 import parse, part1, part2


@cache
def wins(space, rival_space, need, rival_need):
    """Play the whole quantum game: the wins of the player to move, and of the rival."""
    mine = theirs = 0
    for total, ways in enumerate([1, 3, 6, 7, 6, 3, 1], start=3):
        landing = (space + total) % 10 or 10
        lost, won = (0, 1) if landing >= need else wins(rival_space, landing, rival_need, need - landing)
        mine, theirs = mine + ways * won, theirs + ways * lost
    return mine, theirs


def plain(text, goal=None):
    starts = [int(line.split()[-1]) for line in text.split("\n")]
    spaces, scores = starts.copy(), [0, 0]
    for roll in count():
        player = roll // 3 % 2
        spaces[player] += roll % 100 + 1
        if roll % 3 == 2:
            scores[player] += spaces[player] % 10 or 10
            if scores[player] >= (goal or 1000):
                break
    return min(scores) * (roll + 1), max(wins(*starts, goal or 21, goal or 21))


def written(*starts):
    return "\n".join(f"Player {n} starting position: {start}" for n, start in enumerate(starts, start=1))


test_the_plain_method_confirms_the_examples = confirmation(day21, plain)


@pytest.mark.parametrize("goal", [1, 8, None])
def test_agrees_with_the_plain_method_on_every_input(goal):
    params = {"goal": goal} if goal else {}
    for starts in product(range(1, 11), repeat=2):
        text = written(*starts)
        assert (part1(parse(text), **params), part2(parse(text), **params)) == plain(text, goal), text


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "line 1"),
        (written(3), "two players"),
        (written(3, 4, 5), "two players"),
        (written(3, ""), "line 2"),
        (written(0, 3), "line 1: expected a space"),
        (written(3, 11), "line 2: expected a space"),
        (written(3, 4).replace("2", "1"), "line 2: expected player 2"),
    ],
)
def test_bad_input_is_refused(text, message):
    with pytest.raises(ValueError, match=message):
        parse(text)
