"""Marble Mania, marble by marble: a deque turns the circle so that the current marble stays at its end."""

from collections import Counter, deque

from sleigh_solutions.y2018.day09 import ROUND, Game
from sleigh_solutions.y2018.day09 import parse as parse


def high_score(players: int, last_marble: int) -> int:
    circle = deque([0])
    scores: Counter[int] = Counter()
    for marble in range(1, last_marble + 1):
        if marble % ROUND:
            circle.rotate(-1)
            circle.append(marble)
        else:
            circle.rotate(7)
            scores[marble % players] += marble + circle.pop()
            circle.rotate(-1)
    return max(scores.values(), default=0)


def part1(game: Game) -> int:
    """Find the winning score."""
    return high_score(game.players, game.last_marble)


def part2(game: Game, *, factor: int = 100) -> int:
    """Find it for a game that is `factor` times as long."""
    return high_score(game.players, game.last_marble * factor)
