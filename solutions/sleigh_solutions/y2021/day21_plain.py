"""Dirac Dice: the universes are countless, but the game has few states, so work each one out only once.

A state is the space and score of the player who is about to move, and then those of the rival.
"""

from collections import Counter
from functools import cache
from itertools import product

from sleigh_solutions.y2021.day21 import SPACES
from sleigh_solutions.y2021.day21 import parse as parse
from sleigh_solutions.y2021.day21 import part1 as part1

WAYS = Counter(sum(rolls) for rolls in product((1, 2, 3), repeat=3))  # To roll each total in one turn.


def part2(starts: list[int], *, goal: int = 21) -> int:
    """Count the universes won by the player who wins in more."""

    @cache
    def wins(space: int, score: int, rival_space: int, rival_score: int) -> tuple[int, int]:
        """Count the universes won by the player who is about to move, and those won by the rival."""
        mine = theirs = 0
        for total, ways in WAYS.items():
            landing = (space + total - 1) % SPACES + 1
            if score + landing >= goal:
                mine += ways
            else:
                # The rival moves next, so the two counts come back the other way round.
                rival_wins, my_wins = wins(rival_space, rival_score, landing, score + landing)
                mine += ways * my_wins
                theirs += ways * rival_wins
        return mine, theirs

    return max(wins(starts[0], 0, starts[1], 0))
