import random

import pytest

from days.stored import confirmation
from sleigh_solutions.y2021 import day04
from sleigh_solutions.y2021.day04 import parse, part1, part2

BOARD = "\n".join(["1 2 3 4 5"] * 5)


def plain(text, part):
    """Play the game. Return None if it has no single answer."""
    draws, *blocks = text.split("\n\n")
    boards = [[list(map(int, row.split())) for row in block.splitlines()] for block in blocks]
    marked, scores = set(), set()
    for draw in map(int, draws.split(",")):
        marked.add(draw)
        won = [b for b in boards if any(map(marked.issuperset, [*b, *zip(*b, strict=True)]))]
        boards = [board for board in boards if board not in won]
        if won and (part == 2 or not scores):
            scores = {draw * sum(n for row in board for n in row if n not in marked) for board in won}
    return scores.pop() if len(scores) == 1 else None


test_the_plain_method_confirms_the_examples = confirmation(day04, plain)


def test_agrees_with_the_plain_method():
    rng = random.Random(2021)
    for _ in range(150):
        numbers = [*range(rng.choice([3, 8, 20])), 10**20]
        boards = [
            "\n".join(" ".join(f"{n:2}" for n in rng.choices(numbers, k=5)) for _ in range(5))
            for _ in range(rng.randint(1, 4))
        ]
        text = "\n\n".join([",".join(map(str, rng.choices(numbers, k=rng.randint(1, 40)))), *boards])
        for part, solve in enumerate([part1, part2], start=1):
            if (answer := plain(text, part)) is None:
                with pytest.raises(ValueError, match=r"ambiguous|no board"):
                    solve(parse(text))
            else:
                assert solve(parse(text)) == answer, text


def test_a_board_that_never_wins_is_not_the_last_to_win():
    assert part2(parse(f"2,7\n\n{BOARD}\n\n{BOARD.replace('2', '6')}")) == 2 * 5 * (1 + 3 + 4 + 5)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "line 1"),
        ("1,2", "line 3: expected a board"),
        (f"1,\n\n{BOARD}", "line 1"),
        (f"1\n{BOARD}", "line 1"),
        (f"1\n\n{BOARD[:-2]}", "line 7"),
        (f"1\n\n{BOARD}\n\n1 2 3 4 5", "line 9: expected a board of 5 rows"),
    ],
)
def test_bad_input_is_refused(text, message):
    with pytest.raises(ValueError, match=message):
        parse(text)


def test_a_game_that_breaks_a_promise_is_unfair():
    text = day04.random_input(random.Random(4), 1)
    draws, board, other = text.split("\n\n")
    assert day04.fair_input(text)
    assert not day04.fair_input(f"{draws}\n\n{board}"), "there is one board"
    assert not day04.fair_input(f"{text}\n\n{board}"), "two boards win together"
    assert not day04.fair_input(f"{draws}\n\n{board.replace('24', '23')}\n\n{other}"), "23 is there twice"
