"""Recursive Circus: climb from the bottom into each sub-tower that is the odd one out, until none is."""

from functools import cache

from sleigh_solutions.y2017.day07 import Tower
from sleigh_solutions.y2017.day07 import parse as parse


def part1(tower: Tower) -> str:
    """Name the bottom program, which is the one that nobody holds."""
    held = {name for names in tower.above.values() for name in names}
    [bottom] = set(tower.above) - held
    return bottom


def part2(tower: Tower) -> int:
    """Find what the one wrong program should weigh."""

    @cache
    def total(name: str) -> int:
        return tower.weight[name] + sum(map(total, tower.above[name]))

    name, gap = part1(tower), 0
    while len(set(totals := [total(held) for held in tower.above[name]])) > 1:
        if gap == 0 and len(totals) == 2:
            raise ValueError(f"either of the two sub-towers on {name} could be the wrong one")
        gap = gap or max(totals, key=totals.count) - min(totals, key=totals.count)
        # The gap is the same all the way up, so it picks the odd one out even from just two.
        name = max(tower.above[name], key=total) if gap < 0 else min(tower.above[name], key=total)
    if gap == 0:
        raise ValueError("the bottom disc is already balanced")
    return tower.weight[name] + gap
