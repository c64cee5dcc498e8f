"""RPG Simulator 20XX: the shop allows only 660 outfits, and two divisions settle each fight.

Every blow of a fighter does the same damage, so the blows needed to win are known in advance. The player
strikes first, and so wins a tie.
"""

from collections.abc import Iterator
from itertools import combinations, product
from typing import TYPE_CHECKING, NamedTuple

from sleigh_solutions.y2015.boss import read_boss

if TYPE_CHECKING:
    from random import Random

# Each item is its cost, its damage and its armor.
WEAPONS = [(8, 4, 0), (10, 5, 0), (25, 6, 0), (40, 7, 0), (74, 8, 0)]
ARMOR = [(13, 0, 1), (31, 0, 2), (53, 0, 3), (75, 0, 4), (102, 0, 5)]
RINGS = [(25, 1, 0), (50, 2, 0), (100, 3, 0), (20, 0, 1), (40, 0, 2), (80, 0, 3)]
NOTHING = (0, 0, 0)


class Fighter(NamedTuple):
    hit_points: int
    damage: int
    armor: int


def parse(text: str) -> Fighter:
    return Fighter(*read_boss(text, ["Hit Points", "Damage", "Armor"]))


def blows_to_win(attacker: Fighter, defender: Fighter) -> int:
    blow = max(attacker.damage - defender.armor, 1)
    return (defender.hit_points + blow - 1) // blow


def fights(boss: Fighter, hit_points: int) -> Iterator[tuple[int, bool]]:
    """Yield the cost of each outfit, and whether the player wins in it."""
    hands = [rings for count in range(3) for rings in combinations(RINGS, count)]
    for weapon, suit, rings in product(WEAPONS, [NOTHING, *ARMOR], hands):
        cost, damage, armor = map(sum, zip(weapon, suit, *rings, strict=True))
        player = Fighter(hit_points, damage, armor)
        yield cost, blows_to_win(player, boss) <= blows_to_win(boss, player)


def part1(boss: Fighter, *, hit_points: int = 100) -> int:
    """Find the least gold that wins."""
    if costs := [cost for cost, wins in fights(boss, hit_points) if wins]:
        return min(costs)
    raise ValueError("no outfit beats this boss")


def part2(boss: Fighter, *, hit_points: int = 100) -> int:
    """Find the most gold that still loses."""
    if costs := [cost for cost, wins in fights(boss, hit_points) if not wins]:
        return max(costs)
    raise ValueError("every outfit beats this boss")


def fair_input(text: str, *, hit_points: int = 100) -> bool:
    """Some outfits win, and some lose."""
    return {wins for _, wins in fights(parse(text), hit_points)} == {True, False}


def random_input(random: "Random", size: int) -> str:
    """Make a boss who is about as strong as the player."""
    while True:
        stats = random.randint(90, 110), random.randint(6, 9), random.randint(1, 3)
        if fair_input(text := "Hit Points: {}\nDamage: {}\nArmor: {}".format(*stats)):
            return text
