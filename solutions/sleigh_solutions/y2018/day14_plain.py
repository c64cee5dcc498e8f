"""Chocolate Charts, recipe by recipe: a step adds one score or two, so the board is checked after each."""

from collections import deque
from collections.abc import Iterator
from itertools import islice

from sleigh_solutions.y2018.day14 import MOST_RECIPES
from sleigh_solutions.y2018.day14 import parse as parse


def scores() -> Iterator[int]:
    board = bytearray([3, 7])
    yield from board
    first, second = 0, 1
    while len(board) < MOST_RECIPES:
        total = board[first] + board[second]
        for score in divmod(total, 10) if total >= 10 else [total]:
            board.append(score)
            yield score
        first = (first + board[first] + 1) % len(board)
        second = (second + board[second] + 1) % len(board)
    raise ValueError(f"the answer is not among the first {MOST_RECIPES} recipes")


def part1(digits: str) -> str:
    """Find the scores of the ten recipes that come after this many."""
    return "".join(map(str, islice(scores(), int(digits), int(digits) + 10)))


def part2(digits: str) -> int:
    """Count the recipes before these digits first appear."""
    wanted = deque(map(int, digits))
    recipes = scores()
    latest = deque(islice(recipes, len(wanted)), maxlen=len(wanted))
    before = 0
    while latest != wanted:
        latest.append(next(recipes))
        before += 1
    return before
