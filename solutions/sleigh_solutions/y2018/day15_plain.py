"""Beverage Bandits, by breadth-first search: a place is an index into the map, so the lower one reads first.

A unit searches once from where it stands, to choose a square in range of an enemy. It searches again from
that square, to choose its step.
"""

from sleigh.toolkit import Grid, distances
from sleigh_solutions.y2018.day15 import ENEMY, HIT_POINTS, POWER, Unit
from sleigh_solutions.y2018.day15 import parse as parse

Units = dict[int, Unit]  # The living ones, by their places.


def next_place(cave: Grid, units: Units, unit: Unit) -> int:
    """Return where the unit stands after its move."""

    def open_beside(place: int) -> list[int]:
        beside = [place + step for step in cave.steps]
        return [each for each in beside if cave.cells[each] != "#" and each not in units]

    enemies = [place for place, other in units.items() if other.kind != unit.kind]
    if any(unit.place + step in enemies for step in cave.steps):
        return unit.place
    from_unit = distances(unit.place, open_beside)
    in_range = [place for enemy in enemies for place in open_beside(enemy) if place in from_unit]
    if not in_range:
        return unit.place
    chosen = min(in_range, key=lambda place: (from_unit[place], place))
    from_chosen = distances(chosen, open_beside)
    steps = [place for place in open_beside(unit.place) if place in from_chosen]
    return min(steps, key=lambda place: (from_chosen[place], place))


def outcome(cave: Grid, elf_power: int, *, may_elves_die: bool) -> int | None:
    """Fight to the end. Return None as soon as an Elf dies who must not."""
    units = {place: Unit(cell, place) for place, cell in enumerate(cave.cells) if cell in ENEMY}
    rounds = 0
    while True:
        before = [(place, unit.hit_points) for place, unit in sorted(units.items())]
        for _, unit in sorted(units.items()):
            if unit.hit_points <= 0:
                continue
            if all(other.kind == unit.kind for other in units.values()):
                return rounds * sum(other.hit_points for other in units.values())
            place = next_place(cave, units, unit)
            units[place] = units.pop(unit.place)
            unit.place = place
            beside = [units[place + step] for step in cave.steps if place + step in units]
            if targets := [other for other in beside if other.kind != unit.kind]:
                target = min(targets, key=lambda other: (other.hit_points, other.place))
                target.hit_points -= elf_power if unit.kind == "E" else POWER
                if target.hit_points <= 0:
                    if target.kind == "E" and not may_elves_die:
                        return None
                    del units[target.place]
        if before == [(place, unit.hit_points) for place, unit in sorted(units.items())]:
            raise ValueError("combat never ends, since walls keep the last enemies apart")
        rounds += 1


def part1(cave: Grid) -> int | None:
    """Find the outcome of the combat."""
    return outcome(cave, POWER, may_elves_die=True)


def part2(cave: Grid) -> int:
    """Find the outcome with the least attack power at which no Elf dies. More is not always better."""
    for power in range(POWER + 1, HIT_POINTS + 1):
        if (result := outcome(cave, power, may_elves_die=False)) is not None:
            return result
    raise ValueError("an Elf dies even if one blow is enough to kill a Goblin")
