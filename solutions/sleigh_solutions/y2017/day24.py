"""Electromagnetic Moat: bridges of the same components that end at the same port have the same future.

So all bridges are grown together, a component at a time, and those that differ only in order are merged. A
double such as 7/7 adds length and strength and leaves the port as it was, so a bridge takes one as soon as it
can. Between them these two rules leave only a small share of the bridges to be tried.
"""

from collections import defaultdict
from itertools import combinations_with_replacement
from typing import TYPE_CHECKING

from sleigh.toolkit import match_lines

if TYPE_CHECKING:
    from random import Random


def read_components(text: str) -> list[tuple[int, int]]:
    return [(int(line[1]), int(line[2])) for line in match_lines(text, r"(\d+)/(\d+)", like="6/11")]


def parse(text: str) -> list[int]:
    """Return the best strength for each length, among bridges that pass up no double."""
    # A set of components is an integer with a bit for each. A port lists the bit and far port of its own.
    fitting = defaultdict(list)
    doubles: defaultdict[int, int] = defaultdict(int)
    for index, (one, other) in enumerate(read_components(text)):
        bit = 1 << index
        fitting[one].append((bit, other))
        if one == other:
            doubles[one] |= bit
        else:
            fitting[other].append((bit, one))

    strongest = []
    bridges = {(0, 0): 0}  # The strength of each bridge, by its free port and its components.
    while bridges:
        strongest.append(max(bridges.values()))
        longer = {}
        for (port, used), strength in bridges.items():
            double_waits = doubles[port] & ~used
            for bit, far in fitting[port]:
                if not (used & bit) and (far == port or not double_waits):
                    longer[far, used | bit] = strength + port + far
        bridges = longer
    return strongest


def part1(strongest: list[int]) -> int:
    """Find the strength of the strongest bridge."""
    return max(strongest)


def part2(strongest: list[int]) -> int:
    """Find the strength of the longest, taking the strongest if there are several."""
    return strongest[-1]


def fair_input(text: str) -> bool:
    """No two components are alike, even when turned round, and one leads on from a port of type 0."""
    components = [frozenset(component) for component in read_components(text)]
    return len(set(components)) == len(components) and any(0 in ports and max(ports) for ports in components)


def random_input(random: "Random", size: int) -> str:
    """Make components from a few types of port, so that bridges branch and loop, and some are doubles."""
    count = min(size + 2, 30)
    ports = [0, *random.sample(range(1, random.choice([count + 3, 51])), count // 2 + 2)]
    pairs = list(combinations_with_replacement(ports, 2))[1:]  # This leaves out 0/0.
    while True:
        components = [random.sample(pair, 2) if pair[0] else pair for pair in random.sample(pairs, count)]
        if fair_input(text := "\n".join(f"{one}/{other}" for one, other in components)):
            return text
