from functools import cache
from itertools import product

import pytest

from sleigh_solutions.y2021.day21 import part2


@cache
def wins(space, rival_space, need, rival_need):
    """Play the whole quantum game: the wins of the player to move, and of the rival."""
    mine = theirs = 0
    for total, ways in enumerate([1, 3, 6, 7, 6, 3, 1], start=3):
        landing = (space + total) % 10 or 10
        lost, won = (0, 1) if landing >= need else wins(rival_space, landing, rival_need, need - landing)
        mine, theirs = mine + ways * won, theirs + ways * lost
    return mine, theirs


@pytest.mark.parametrize("goal", [1, 8, 12])
def test_counting_each_player_alone_agrees_with_the_whole_game(goal):
    for starts in product(range(1, 11), repeat=2):
        assert part2(list(starts), goal=goal) == max(wins(*starts, goal, goal)), starts
