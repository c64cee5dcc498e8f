"""Marble Mania: every round of 23 marbles shuffles the circle alike, so numpy can play many at once.

Hold the circle as a queue, with the current marble at the back. An ordinary turn moves one old marble from
the front to the back, and puts a new one behind it. The first 22 turns of a round thus lay down this row:

    old0 new0 old1 new1 ... old17 new17   old18   new18   old19 new19 old20 new20 old21 new21
    '-------- stay at the back -------'   taken  current  '----- go back to the front ------'

The last six are the next round's first six old marbles, and its other sixteen come from the queue. So the
rows form a table that can be filled by columns, for as many rounds as the queue has marbles. The queue
more than doubles each time. `day09_plain.py` plays marble by marble.
"""

from typing import TYPE_CHECKING, NamedTuple

import numpy as np

from sleigh.toolkit import match_lines, one_line

if TYPE_CHECKING:
    from random import Random

ROUND = 23
ROW, TAKEN, CURRENT = 44, 36, 37  # The length of a row, and two places in it.
RETURNED, FRESH = 6, 16
MOST_MARBLES = 20_000_000  # Real games have about seven million.

Marbles = np.ndarray[tuple[int, ...], np.dtype[np.int32]]


class Game(NamedTuple):
    players: int
    last_marble: int


def parse(text: str) -> Game:
    pattern = r"([1-9]\d*) players; last marble is worth (\d+) points"
    [line] = match_lines(one_line(text), pattern, like="6 players; last marble is worth 250 points")
    return Game(int(line[1]), int(line[2]))


def first_round() -> tuple[Marbles, Marbles]:
    """Return the marble taken and the queue. The circle is still too small for a row, so it wraps round."""
    queue = [0]
    for marble in range(1, ROUND):
        queue = [*queue[1:], queue[0], marble]
    *stay, taken, current = queue[:-RETURNED]
    return np.array([taken], np.int32), np.array([*queue[-RETURNED:], *stay, current], np.int32)


def play(queue: Marbles, played: int, rounds: int) -> tuple[Marbles, Marbles]:
    """Play more rounds after those already played. Return the marbles taken, and the queue."""
    rows = np.empty((rounds, ROW), np.int32)
    old, new = rows[:, 0::2], rows[:, 1::2]
    turns = np.arange(played * ROUND, (played + rounds) * ROUND, dtype=np.int32)
    new[:] = turns.reshape(rounds, ROUND)[:, 1:]  # A multiple of 23 never enters the circle.
    used = RETURNED + FRESH * rounds
    old[:, RETURNED:] = queue[RETURNED:used].reshape(rounds, FRESH)
    old[0, :RETURNED] = queue[:RETURNED]
    old[1:, :RETURNED] = rows[:-1, -RETURNED:]
    taken = rows[:, TAKEN].copy()
    rows[:, TAKEN] = rows[:, CURRENT]  # This closes the gap.
    return taken, np.concatenate([rows[-1, -RETURNED:], queue[used:], rows[:, :CURRENT]], axis=None)


def high_score(players: int, last_marble: int) -> int:
    if not 0 <= last_marble <= MOST_MARBLES:
        raise ValueError(f"expected a game of at most {MOST_MARBLES} marbles, not {last_marble}")
    rounds = last_marble // ROUND
    taken, queue = first_round()
    while (played := len(taken)) < rounds:
        more, queue = play(queue, played, min(rounds - played, (len(queue) - RETURNED) // FRESH))
        taken = np.concatenate([taken, more])
    kept = ROUND * np.arange(1, rounds + 1, dtype=np.int64)
    scores = np.zeros(min(players, last_marble + 1), np.int64)  # Any further players never get a turn.
    np.add.at(scores, kept % len(scores), kept + taken[:rounds])
    return int(scores.max())


def part1(game: Game) -> int:
    """Find the winning score."""
    return high_score(game.players, game.last_marble)


def part2(game: Game, *, factor: int = 100) -> int:
    """Find it for a game that is `factor` times as long."""
    return high_score(game.players, game.last_marble * factor)


def fair_input(text: str) -> bool:
    """There are several players, all of them get a turn, and one scores."""
    players, last_marble = parse(text)
    return 1 < players <= last_marble and last_marble >= ROUND


def random_input(random: "Random", size: int) -> str:
    """Make a short game, whose last marble often scores."""
    last_marble = random.randint(ROUND, 99 * min(size, 1000))
    if random.random() < 0.25:
        last_marble -= last_marble % ROUND
    players = random.randint(2, random.choice([9, min(last_marble, 500)]))
    return f"{players} players; last marble is worth {last_marble} points"
