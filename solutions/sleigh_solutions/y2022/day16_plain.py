"""Proboscidea Volcanium: try every order in which the working valves can be opened in time.

Most valves are jammed, so a route goes straight from one working valve to the next, by the shortest way.
Opening a valve is worth its flow for all the minutes then left. You and the elephant never hinder each other,
so part 2 looks for the best two routes that have no valve in common.
"""

from typing import NamedTuple

from sleigh.toolkit import distances
from sleigh_solutions.y2022.day16 import START, read_scan


class Volcano(NamedTuple):
    flows: dict[str, int]  # Of the working valves only.
    walks: dict[str, dict[str, int]]  # The minutes from each valve to each other.


def parse(text: str) -> Volcano:
    flows, tunnels = read_scan(text)
    walks = {valve: distances(valve, lambda each: tunnels[each]) for valve in tunnels}
    return Volcano({valve: flow for valve, flow in flows.items() if flow}, walks)


def most_by_set(volcano: Volcano, minutes: int) -> dict[frozenset[str], int]:
    """Return the most pressure that one walker releases with each set of valves that they can open."""
    most: dict[frozenset[str], int] = {}

    def visit(here: str, left: int, opened: frozenset[str], released: int) -> None:
        most[opened] = max(most.get(opened, 0), released)
        for valve, flow in volcano.flows.items():
            if valve not in opened and valve in volcano.walks[here]:
                then_left = left - volcano.walks[here][valve] - 1
                if then_left > 0:
                    visit(valve, then_left, opened | {valve}, released + flow * then_left)

    visit(START, minutes, frozenset(), 0)
    return most


def part1(volcano: Volcano, *, minutes: int = 30) -> int:
    """Find the most pressure that you can release alone."""
    return max(most_by_set(volcano, minutes).values())


def part2(volcano: Volcano, *, minutes: int = 26) -> int:
    """Find the most that you and the elephant can release together."""
    most = most_by_set(volcano, minutes)
    return max(most[mine] + most[theirs] for mine in most for theirs in most if mine.isdisjoint(theirs))
