from random import Random

import pytest

from sleigh_solutions.y2020.day22 import part1, part2, score


def play_in_full(one, two):
    """Return whether player 1 wins, and the winner's deck."""
    seen = set()
    while one and two and (one, two) not in seen:
        seen.add((one, two))
        card1, card2, one, two = one[0], two[0], one[1:], two[1:]
        recurses = card1 <= len(one) and card2 <= len(two)
        one_wins = play_in_full(one[:card1], two[:card2])[0] if recurses else card1 > card2
        one, two = ((*one, card1, card2), two) if one_wins else (one, (*two, card2, card1))
    return bool(one), one or two


def test_the_shortcuts_match_playing_every_game_in_full():
    random = Random(0)
    for _ in range(40):
        cards = random.sample(range(1, 17), 16)
        one, two = cards[:8], cards[8:]
        assert part2((one, two)) == score(play_in_full(tuple(one), tuple(two))[1]), cards


def test_a_plain_game_that_never_ends_is_refused():
    with pytest.raises(ValueError, match="never ends"):
        part1(([50, 12], [7, 31, 20]))
