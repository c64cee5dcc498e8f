"""Dirac Dice: the pawns never meet, so each player's universes can be counted alone.

Read the plain variant first: it plays the whole game, by recursion with a cache.

For one player, count turn by turn the rolls that reach the goal just then, and those that are still short
of it. A player wins on a turn in the product of two such counts: their own that have just arrived, and
the rival's that have not. That takes 210 states for each player, where the whole game has 44,100.
"""

from collections import Counter, defaultdict
from itertools import cycle, product
from typing import TYPE_CHECKING

from sleigh.toolkit import match_lines

if TYPE_CHECKING:
    from random import Random

SPACES = 10


def parse(text: str) -> list[int]:
    lines = match_lines(text, r"Player (\d+) starting position: (\d+)", like="Player 1 starting position: 6")
    if len(lines) != 2:
        raise ValueError(f"expected two players, found {len(lines)}")
    for number, line in enumerate(lines, start=1):
        if int(line[1]) != number:
            raise ValueError(f"line {number}: expected player {number}, found player {line[1]}")
        if not 1 <= int(line[2]) <= SPACES:
            raise ValueError(f"line {number}: expected a space from 1 to {SPACES}, found {line[2]}")
    return [int(line[2]) for line in lines]


def part1(starts: list[int], *, goal: int = 1000) -> int:
    """Multiply the loser's score by the rolls of the deterministic die."""
    die = cycle(range(1, 101))
    space, rival_space = starts
    score = rival_score = rolls = 0
    while True:
        space = (space + next(die) + next(die) + next(die) - 1) % SPACES + 1
        score += space
        rolls += 3
        if score >= goal:
            return rival_score * rolls
        space, score, rival_space, rival_score = rival_space, rival_score, space, score


def play_alone(start: int, goal: int) -> tuple[list[int], list[int]]:
    """Count, for each turn from 0, the universes that reach the goal on it, and those still short of it."""
    totals = Counter(map(sum, product((1, 2, 3), repeat=3))).items()
    universes = {(start, 0): 1}  # By space and score.
    arrived, short = [0], [1]
    while universes:
        before, universes = universes, defaultdict(int)
        for (space, score), count in before.items():
            for total, ways in totals:
                landing = (space + total - 1) % SPACES + 1
                if score + landing < goal:
                    universes[landing, score + landing] += count * ways
        short.append(sum(universes.values()))
        arrived.append(27 * short[-2] - short[-1])
    return arrived, short


def part2(starts: list[int], *, goal: int = 21) -> int:
    """Count the universes won by the player who wins in more."""
    (first_arrived, first_short), (second_arrived, second_short) = (play_alone(s, goal) for s in starts)
    # The first player moves when the second has had one turn fewer.
    first_wins = sum(a * b for a, b in zip(first_arrived[1:], second_short, strict=False))
    second_wins = sum(a * b for a, b in zip(second_arrived, first_short, strict=False))
    return max(first_wins, second_wins)


def random_input(random: "Random", size: int) -> str:
    """Choose two starting spaces. Any two are fair."""
    return "\n".join(f"Player {player} starting position: {random.randint(1, SPACES)}" for player in (1, 2))
