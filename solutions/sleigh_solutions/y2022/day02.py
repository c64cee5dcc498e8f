"""Rock Paper Scissors: number the shapes 0, 1 and 2, and each beats the one before it, modulo 3.

Number a loss, a draw and a win 0, 1 and 2 as well. Then `outcome = mine - theirs + 1` modulo 3, and each
part solves that for the one that it lacks. Only nine rounds are possible, so each is scored once.
"""

from collections import Counter
from typing import TYPE_CHECKING

from sleigh.toolkit import match_lines

if TYPE_CHECKING:
    from random import Random

Guide = dict[tuple[int, int], int]


def parse(text: str) -> Guide:
    """Count how often each pair of columns occurs."""
    rounds = Counter(line[0] for line in match_lines(text, r"[ABC] [XYZ]", like="C X"))
    return {("ABC".index(line[0]), "XYZ".index(line[2])): times for line, times in rounds.items()}


def score(mine: int, outcome: int) -> int:
    return (mine + 1) + 3 * outcome


def part1(guide: Guide) -> int:
    """Add up the scores if the second column is the shape to play."""
    return sum(times * score(mine, (mine - theirs + 1) % 3) for (theirs, mine), times in guide.items())


def part2(guide: Guide) -> int:
    """Add up the scores if it is the outcome to reach."""
    return sum(
        times * score((theirs + outcome - 1) % 3, outcome) for (theirs, outcome), times in guide.items()
    )


def random_input(random: "Random", size: int) -> str:
    return "\n".join(f"{random.choice('ABC')} {random.choice('XYZ')}" for _ in range(size))
