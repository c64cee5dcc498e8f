"""Wizard Simulator 20XX: the fights form a graph in which a spell costs its mana, so Dijkstra's method wins.

A state is the moment at which the player must choose. One move is then a whole round:

    cast  ->  effects  ->  the boss attacks  ->  hard mode's toll  ->  effects

The order matters at the edges. Poison can kill the boss before he attacks or before a spell is paid for, but
not before the toll is taken. An effect that has just run out can be cast again at once.
"""

from collections.abc import Iterator
from typing import TYPE_CHECKING, NamedTuple

from sleigh.toolkit import cheapest_first
from sleigh_solutions.y2015.boss import read_boss

if TYPE_CHECKING:
    from random import Random

MISSILE, DRAIN, SHIELD, POISON, RECHARGE = 53, 73, 113, 173, 229  # A spell is known by its cost.
MOST_STATES = 300_000  # A real fight needs a few thousand.


class Boss(NamedTuple):
    hit_points: int
    damage: int


class Fight(NamedTuple):
    player: int  # Hit points.
    boss: int
    mana: int
    shield: int = 0  # Turns left.
    poison: int = 0
    recharge: int = 0


def parse(text: str) -> Boss:
    return Boss(*read_boss(text, ["Hit Points", "Damage"]))


def casts(fight: Fight) -> Iterator[tuple[int, Fight]]:
    """Yield the cost and the result of each spell that may be cast."""
    player, boss, mana, shield, poison, recharge = fight
    if mana >= MISSILE:
        yield MISSILE, Fight(player, boss - 4, mana - MISSILE, shield, poison, recharge)
    if mana >= DRAIN:
        yield DRAIN, Fight(player + 2, boss - 2, mana - DRAIN, shield, poison, recharge)
    if mana >= SHIELD and not shield:
        yield SHIELD, Fight(player, boss, mana - SHIELD, 6, poison, recharge)
    if mana >= POISON and not poison:
        yield POISON, Fight(player, boss, mana - POISON, shield, 6, recharge)
    if mana >= RECHARGE and not recharge:
        yield RECHARGE, Fight(player, boss, mana - RECHARGE, shield, poison, 5)


def next_turn(fight: Fight, wound: int = 0) -> Fight:
    """Take `wound` from the player, and then apply the effects."""
    player, boss, mana, shield, poison, recharge = fight
    if shield:
        shield -= 1
    if poison:
        boss, poison = boss - 3, poison - 1
    if recharge:
        mana, recharge = mana + 101, recharge - 1
    return Fight(player - wound, boss, mana, shield, poison, recharge)


def least_mana(start: Fight, damage: int, toll: int) -> int:
    def rounds(fight: Fight) -> Iterator[tuple[int, Fight]]:
        for cost, after_cast in casts(fight):
            boss_turn = next_turn(after_cast)
            armor = 7 if after_cast.shield else 0
            wound = max(damage - armor, 1) + toll
            if boss_turn.boss <= 0:
                yield cost, boss_turn
            elif boss_turn.player > wound:
                yield cost, next_turn(boss_turn, wound)

    starts = [next_turn(start, toll)] if start.player > toll else []
    for tried, (spent, fight) in enumerate(cheapest_first(starts, rounds)):
        if fight.boss <= 0:
            return spent
        if tried > MOST_STATES:
            raise ValueError("the fight is too long to search")
    raise ValueError("the boss cannot be beaten")


def part1(boss: Boss, *, hit_points: int = 50, mana: int = 500) -> int:
    """Find the least mana that wins."""
    return least_mana(Fight(hit_points, boss.hit_points, mana), boss.damage, toll=0)


def part2(boss: Boss, *, hit_points: int = 50, mana: int = 500) -> int:
    """Find it when each of the player's turns costs a hit point."""
    return least_mana(Fight(hit_points, boss.hit_points, mana), boss.damage, toll=1)


def fair_input(text: str) -> bool:
    """The boss hits harder than a shield protects."""
    return parse(text).damage > 7


def random_input(random: "Random", size: int) -> str:
    return f"Hit Points: {random.randint(4, min(8 + 4 * size, 71))}\nDamage: {random.randint(8, 10)}"
