"""Haunted Wasteland: each ghost falls into a cycle, so the step on which all arrive is found by remainders.

A ghost repeats itself once it starts the instructions on a node where it has started them before. In real
inputs it arrives at every multiple of one number, which makes the answer a least common multiple. The
statement does not promise that, and this day does not assume it: a ghost may arrive on its way into the
cycle, and at any number of places on it. The Chinese remainder theorem combines those places.
"""

from collections.abc import Container
from contextlib import suppress
from itertools import product
from math import lcm
from string import ascii_uppercase
from typing import TYPE_CHECKING, NamedTuple

from sleigh.toolkit import blocks, first_alignment, match_lines, one_line

if TYPE_CHECKING:
    from random import Random

MOST_COMBINATIONS = 10**6  # The general problem is NP-hard. Real inputs have one combination.


class Network(NamedTuple):
    turns: str
    exits: dict[str, dict[str, str]]
    """For L and for R, where that turn leads from each node."""

    def ending_in(self, letter: str) -> set[str]:
        return {node for node in self.exits["L"] if node.endswith(letter)}


class Route(NamedTuple):
    """A ghost's steps repeat with `period`, from step `lead_in` on."""

    lead_in: int
    period: int
    arrivals: set[int]
    """The steps at which it is on a goal, up to the end of its first cycle."""

    def arrives_at(self, step: int) -> bool:
        if step >= self.lead_in:
            step = self.lead_in + (step - self.lead_in) % self.period
        return step in self.arrivals


def parse(text: str) -> Network:
    turns, nodes = blocks(text, count=2)
    match_lines(one_line(turns), "[LR]+", like="LRRL")
    lines = match_lines(nodes, r"(\w+) = \((\w+), (\w+)\)", like="AAA = (BCD, ZZZ)", first_line=3)
    left: dict[str, str] = {}
    right: dict[str, str] = {}
    for number, line in enumerate(lines, start=3):
        if line[1] in left:
            raise ValueError(f"line {number}: {line[1]} is defined twice")
        left[line[1]], right[line[1]] = line[2], line[3]
    for number, line in enumerate(lines, start=3):
        if line[2] not in left or line[3] not in left:
            raise ValueError(f"line {number}: this leads to a node that is not defined")
    return Network(turns, {"L": left, "R": right})


def route(network: Network, node: str, goals: Container[str]) -> Route:
    instructions = [network.exits[turn] for turn in network.turns]
    started: dict[str, int] = {}
    arrivals = set()
    step = 0
    while node not in started:
        started[node] = step
        for onward in instructions:
            if node in goals:
                arrivals.add(step)
            node = onward[node]
            step += 1
    return Route(started[node], step - started[node], arrivals)


def first_joint_arrival(routes: list[Route]) -> int:
    # Until the last ghost is in its cycle, only that ghost's own arrivals need be tried.
    last = max(routes, key=lambda each: each.lead_in)
    for step in sorted(last.arrivals):
        if all(each.arrives_at(step) for each in routes):
            return step
    # From then on, count from that moment, and add one ghost at a time.
    remainders, period = [0], 1
    for each in routes:
        own = [step - last.lead_in for step in each.arrivals if step >= each.lead_in]
        if len(remainders) * len(own) > MOST_COMBINATIONS:
            raise ValueError("the ghosts pass too many nodes that end in Z to try every combination")
        combined = []
        for theirs, mine in product(remainders, own):
            with suppress(ValueError):  # These two never line up.
                combined.append(first_alignment([(theirs, period), (mine, each.period)]))
        remainders, period = combined, lcm(period, each.period)
    if not remainders:
        raise ValueError("the ghosts are never all on nodes that end in Z at once")
    return last.lead_in + min(remainders)


def part1(network: Network) -> int:
    """Count the steps from AAA to ZZZ."""
    if "AAA" not in network.exits["L"] or not (arrivals := route(network, "AAA", {"ZZZ"}).arrivals):
        raise ValueError("expected the instructions to lead from AAA to ZZZ")
    return min(arrivals)


def ghost_routes(network: Network) -> list[Route]:
    if not (starts := network.ending_in("A")):
        raise ValueError("expected a node that ends in A")
    return [route(network, start, network.ending_in("Z")) for start in sorted(starts)]


def part2(network: Network) -> int:
    """Count the steps until the ghosts from all nodes that end in A are on nodes that end in Z."""
    return first_joint_arrival(ghost_routes(network))


def fair_input(text: str) -> bool:
    """Names have three letters, AAA meets ZZZ first, and each ghost arrives at multiples of its period."""
    network = parse(text)
    routes = ghost_routes(network)
    return (
        all(len(node) == 3 for node in network.exits["L"])
        and len(routes) == len(network.ending_in("Z"))
        and all(each.arrivals == {each.period} for each in routes)
        and part1(network) == min(route(network, "AAA", network.ending_in("Z")).arrivals)
    )


def random_input(random: "Random", size: int) -> str:
    """Give each ghost a ring, with its start beside its goal. A wrong turn leads anywhere on the ring."""
    turns = random.choices("LR", k=random.randint(1, min(size + 1, 20)))
    names = ["".join(letters) for letters in product(ascii_uppercase[1:-1], repeat=3)]
    lines = []
    for ghost, laps in enumerate(random.sample([2, 3, 5, 7, 11, 13][: size + 1], min(size, 6))):
        start, goal = (f"{names[ghost][1:]}{end}" if ghost else end * 3 for end in "AZ")
        ring = [goal, *(names.pop() for _ in range(laps * len(turns) - 1))]
        for step, node in [(0, start), *enumerate(ring)]:
            onward, astray = ring[(step + 1) % len(ring)], random.choice(ring)
            left, right = (onward, astray) if turns[step % len(turns)] == "L" else (astray, onward)
            lines.append(f"{node} = ({left}, {right})")
    random.shuffle(lines)
    return "\n".join(["".join(turns), "", *lines])
