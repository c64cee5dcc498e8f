"""Haunted Wasteland, plainly: time each ghost alone, and take the least common multiple.

That is right only because, in real inputs, each ghost returns to its goal in as many steps as it first took.
"""

from itertools import cycle
from math import lcm

from sleigh_solutions.y2023.day08 import Network
from sleigh_solutions.y2023.day08 import parse as parse


def steps_until(network: Network, node: str, ending: str) -> int:
    turns, steps = cycle(network.turns), 0
    while not node.endswith(ending):
        node = network.exits[next(turns)][node]
        steps += 1
    return steps


def part1(network: Network) -> int:
    """Count the steps from AAA to ZZZ."""
    return steps_until(network, "AAA", "ZZZ")


def part2(network: Network) -> int:
    """Count the steps until every ghost is on a node that ends in Z."""
    return lcm(*(steps_until(network, start, "Z") for start in network.ending_in("A")))
