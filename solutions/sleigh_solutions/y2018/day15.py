"""Beverage Bandits: with a set of squares held as one integer, a search takes each step in four shifts.

The bits are in reading order, so the lowest bit settles every tie. A unit floods outwards, ring by ring,
until it meets a square in range of an enemy. Flooding back from the first such square, through the same
rings, leaves just the first steps that lead there.

More attack power is not always better, since a Goblin who dies sooner lets another through. So the powers
are tried in order. Two that need as many blows to kill a Goblin give the same battle, and one is enough.
"""

from contextlib import suppress
from dataclasses import dataclass
from math import ceil
from typing import TYPE_CHECKING

from sleigh.toolkit import Grid, bitboard

if TYPE_CHECKING:
    from random import Random

HIT_POINTS, POWER = 200, 3
ENEMY = {"E": "G", "G": "E"}


@dataclass
class Unit:
    kind: str
    place: int
    hit_points: int = HIT_POINTS


def first_of(squares: int) -> int:
    """Return the place of the lowest bit. That is the only bit that a number shares with its negative."""
    return (squares & -squares).bit_length() - 1


class Battle:
    def __init__(self, cave: Grid, elf_power: int) -> None:
        self.stride = cave.stride
        self.power = {"E": elf_power, "G": POWER}
        self.units = {place: Unit(cell, place) for place, cell in enumerate(cave.cells) if cell in ENEMY}
        self.squares = {mark: bitboard(cave.cells, mark) for mark in ".EG"}
        self.rounds = 0
        self.has_lost_an_elf = False

    def beside(self, squares: int) -> int:
        return (squares >> self.stride) | (squares >> 1) | (squares << 1) | (squares << self.stride)

    def toggle(self, unit: Unit) -> None:
        """Mark the unit's square as taken if it was open, and as open if it was taken."""
        self.squares["."] ^= 1 << unit.place
        self.squares[unit.kind] ^= 1 << unit.place

    def move(self, unit: Unit) -> bool:
        """Step towards the nearest square in range of an enemy. Return whether there is a way."""
        unvisited = self.squares["."]
        in_range = self.beside(self.squares[ENEMY[unit.kind]]) & unvisited
        rings = [1 << unit.place]
        while not (reached := rings[-1] & in_range):
            rings.append(self.beside(rings[-1]) & unvisited)
            if not rings[-1]:
                return False
            unvisited ^= rings[-1]
        on_route = 1 << first_of(reached)
        for ring in reversed(rings[1:-1]):
            on_route = self.beside(on_route) & ring
        self.toggle(self.units.pop(unit.place))
        unit.place = first_of(on_route)
        self.units[unit.place] = unit
        self.toggle(unit)
        return True

    def targets(self, unit: Unit) -> list[Unit]:
        """Return the enemies next to the unit, in reading order."""
        neighbours = [self.units.get(unit.place + step) for step in (-self.stride, -1, 1, self.stride)]
        return [other for other in neighbours if other and other.kind != unit.kind]

    def fight(self, *, stop_at_first_loss: bool) -> None:
        while True:
            has_changed = False
            for _, unit in sorted(self.units.items()):
                if unit.hit_points <= 0:
                    continue
                if not self.squares[ENEMY[unit.kind]] or (stop_at_first_loss and self.has_lost_an_elf):
                    return
                targets = self.targets(unit)
                if not targets and self.move(unit):
                    has_changed = True
                    targets = self.targets(unit)
                if targets:
                    has_changed = True
                    self.attack(unit, min(targets, key=lambda target: target.hit_points))
            if not has_changed:
                raise ValueError("combat never ends, since walls keep the last enemies apart")
            self.rounds += 1

    def attack(self, unit: Unit, target: Unit) -> None:
        target.hit_points -= self.power[unit.kind]
        if target.hit_points <= 0:
            self.toggle(self.units.pop(target.place))
            self.has_lost_an_elf |= target.kind == "E"

    def outcome(self) -> int:
        return self.rounds * sum(unit.hit_points for unit in self.units.values())


def parse(text: str) -> Grid:
    cave = Grid(text, allowed="#.EG", border="#")
    if "E" not in text or "G" not in text:
        raise ValueError("expected at least one Elf and one Goblin")
    return cave


def part1(cave: Grid) -> int:
    """Find the outcome of the combat."""
    battle = Battle(cave, POWER)
    battle.fight(stop_at_first_loss=False)
    return battle.outcome()


def part2(cave: Grid) -> int:
    """Find the outcome with the least attack power at which no Elf dies."""
    power_for_blows = {ceil(HIT_POINTS / power): power for power in range(POWER + 1, HIT_POINTS + 1)}
    for power in power_for_blows.values():
        battle = Battle(cave, power)
        battle.fight(stop_at_first_loss=True)
        if not battle.has_lost_an_elf:
            return battle.outcome()
    raise ValueError("an Elf dies even if one blow is enough to kill a Goblin")


def fair_input(text: str) -> bool:
    """The cave has a wall all round it. The combat ends, and an Elf dies in it unless they get help."""
    rows = text.split("\n")
    if set(rows[0] + rows[-1]).union(*(row[0] + row[-1] for row in rows)) != {"#"}:
        return False
    with suppress(ValueError):
        battle = Battle(parse(text), POWER)
        battle.fight(stop_at_first_loss=False)
        return battle.has_lost_an_elf and part2(parse(text)) > 0
    return False


def random_input(random: "Random", size: int) -> str:
    """Make a small square cave."""
    side = min(size + 2, 12)
    while True:
        inside = [
            "".join(random.choices(".#GE", weights=(3 * side, side, 3, 2), k=side)) for _ in range(side)
        ]
        if fair_input(text := "\n".join(f"#{row}#" for row in ["#" * side, *inside, "#" * side])):
            return text
