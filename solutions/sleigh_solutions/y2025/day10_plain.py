"""Factory: choose the buttons that are pressed an odd number of times, and solve the halved rest in turn.

The idea of halving is tenthmascot's, from r/adventofcode.
"""

from collections import defaultdict
from functools import cache
from operator import add, sub

from sleigh_solutions.y2025.day10 import Machine, total_presses
from sleigh_solutions.y2025.day10 import parse as parse

Counters = tuple[int, ...]


def parity(counters: Counters) -> Counters:
    return tuple(counter % 2 for counter in counters)


def button_sets(machine: Machine) -> dict[Counters, list[tuple[int, Counters]]]:
    """Return the size and the effect of each set of buttons, grouped by the lights that it turns on."""
    sets = [(0, (0,) * len(machine.lights))]
    for button in machine.buttons:
        sets += [(size + 1, tuple(map(add, effect, button))) for size, effect in sets]
    by_parity = defaultdict(list)
    for size, effect in sets:
        by_parity[parity(effect)].append((size, effect))
    return by_parity


def presses_for_lights(machine: Machine) -> int | None:
    return min((size for size, _ in button_sets(machine)[machine.lights]), default=None)


def presses_for_joltages(machine: Machine) -> int | None:
    by_parity = button_sets(machine)

    @cache
    def fewest(joltages: Counters) -> int | None:
        if not any(joltages):
            return 0
        totals = []
        for size, effect in by_parity[parity(joltages)]:
            half = tuple(left // 2 for left in map(sub, joltages, effect))
            if min(half) >= 0 and (rest := fewest(half)) is not None:
                totals.append(size + 2 * rest)
        return min(totals, default=None)

    return fewest(machine.joltages)


def part1(machines: list[Machine]) -> int:
    """Add up the fewest presses that set each machine's lights."""
    return total_presses(map(presses_for_lights, machines))


def part2(machines: list[Machine]) -> int:
    """Add up the fewest that set its counters."""
    return total_presses(map(presses_for_joltages, machines))
