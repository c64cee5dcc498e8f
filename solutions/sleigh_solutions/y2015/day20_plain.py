"""Infinite Elves and Infinite Houses: let each elf deliver in turn, instead of factoring each house.

House n gets at least 10 * n presents from elf n alone, which says how long the street must be. No later elf
visits it, so its total is known as soon as elf n has been.
"""

from sleigh_solutions.y2015.day20 import parse as parse


def first_house(target: int, gift: int, visits: int) -> int:
    last = target // gift + 1
    presents = [0] * (last + 1)
    for elf in range(1, last):
        for house in range(elf, min(elf * visits, last) + 1, elf):
            presents[house] += gift * elf
        if presents[elf] >= target:
            return elf
    return last


def part1(target: int) -> int:
    """Find the first house that gets at least `target` presents."""
    return first_house(target, gift=10, visits=target)  # So many visits are as good as no limit.


def part2(target: int, *, visits: int = 50) -> int:
    """Find it when each elf brings more, but stops after so many visits."""
    return first_house(target, gift=11, visits=visits)
