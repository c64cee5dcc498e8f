"""Proboscidea Volcanium: find the most pressure for each set of valves, and the elephant takes the other set.

Read the plain variant first: it tries the routes by recursion.

Only the working valves matter, with the distances between them. Opening one is worth its flow for all the
minutes then left. Routes grow one valve at a time, all at once. Two routes that have opened the same valves,
and end at the same valve in the same minute, have the same future, so only the better is kept. Nothing else
is pruned.

A set of valves is a number with one bit for each. Real inputs have 15 working valves, and more than 16 are
refused, since each one doubles the number of sets.
"""

from typing import TYPE_CHECKING, NamedTuple

import numpy as np

from sleigh.toolkit import distances, match_lines
from sleigh.toolkit.arrays import Integers

if TYPE_CHECKING:
    from random import Random

START = "AA"
MOST_WORKING = 16
NEVER = 10**9  # The minutes that it takes to reach a valve to which no tunnel leads.
LINE = r"Valve (\w+) has flow rate=(\d{1,6}); tunnels? leads? to valves? (\w+(?:, \w+)*)"


class Volcano(NamedTuple):
    flows: list[int]
    costs: Integers  # The minutes to reach and open each working valve, from each of them and then the start.


def read_scan(text: str) -> tuple[dict[str, int], dict[str, list[str]]]:
    lines = match_lines(text, LINE, like="Valve AA has flow rate=0; tunnels lead to valves KP, XR")
    names = {line[1] for line in lines}
    flows, tunnels = {}, {}
    for number, line in enumerate(lines, start=1):
        name = line[1]
        if name in flows:
            raise ValueError(f"line {number}: valve {name} is described twice")
        flows[name], tunnels[name] = int(line[2]), line[3].split(", ")
        if not names.issuperset(tunnels[name]):
            raise ValueError(f"line {number}: a tunnel leads to a valve that is not described")
    if START not in names:
        raise ValueError(f"expected a valve named {START} to start from")
    return flows, tunnels


def parse(text: str) -> Volcano:
    flows, tunnels = read_scan(text)
    working = [name for name, flow in flows.items() if flow]
    if len(working) > MOST_WORKING:
        raise ValueError(f"expected at most {MOST_WORKING} working valves, found {len(working)}")
    walks = [distances(name, tunnels.__getitem__) for name in [*working, START]]
    costs = [[walk.get(name, NEVER) + 1 for walk in walks] for name in working]
    return Volcano([flows[name] for name in working], np.array(costs, dtype=np.int64))


def most_by_set(volcano: Volcano, minutes: int) -> Integers:
    """Return the most pressure that one walker releases by opening exactly each set, or 0 if none can."""
    count = len(volcano.flows)
    most = np.zeros(2**count, dtype=np.int64)
    # Each route is a column: the set opened, the last valve, the minutes left and the pressure released.
    routes = np.array([[0], [count], [minutes], [0]], dtype=np.int64)
    for _ in range(count):
        opened, at, left, released = routes
        longer = []
        for valve, flow in enumerate(volcano.flows):
            bit = 1 << valve
            then_left = left - volcano.costs[valve][at]
            able = np.flatnonzero((then_left > 0) & ((opened & bit) == 0))
            futures, group = np.unique((opened[able] + bit) * minutes + then_left[able], return_inverse=True)
            best = np.zeros_like(futures)
            np.maximum.at(best, group, released[able] + flow * then_left[able])
            np.maximum.at(most, futures // minutes, best)
            longer.append([futures // minutes, np.full_like(futures, valve), futures % minutes, best])
        routes = np.concatenate(longer, axis=1)
    return most


def part1(volcano: Volcano, *, minutes: int = 30) -> int:
    """Find the most pressure that you can release alone."""
    return int(most_by_set(volcano, minutes).max())


def part2(volcano: Volcano, *, minutes: int = 26) -> int:
    """Find the most that you and the elephant can release together."""
    most = most_by_set(volcano, minutes)
    # A walker need not open all of its share, so each set is as good as the best of its subsets.
    for valve in range(len(volcano.flows)):
        without, including = most.reshape(-1, 2, 2**valve).swapaxes(0, 1)
        np.maximum(including, without, out=including)
    # Reversing the array puts each set opposite the set of all the other valves.
    return int((most + most[::-1]).max())


def fair_input(text: str) -> bool:
    """Tunnels run both ways and join all the valves. The start is jammed, and at least two others work."""
    flows, tunnels = read_scan(text)
    return (
        flows[START] == 0
        and sum(flow > 0 for flow in flows.values()) >= 2
        and all(len(name) == 2 and name not in tunnels[name] for name in tunnels)
        and all(tunnels[other].count(name) == 1 for name in tunnels for other in tunnels[name])
        and all(("tunnels lead to valves" in line) == ("," in line) for line in text.split("\n"))
        and len(distances(START, tunnels.__getitem__)) == len(flows)
    )


def random_input(random: "Random", size: int) -> str:
    names = [letter * 2 for letter in "ABCDEFGHIJKLMNOPQRSTUVWXYZ"[: 2 * size + 1]]
    working = random.sample(names[1:], min(size + 1, 7))
    tunnels: dict[str, set[str]] = {name: set() for name in names}
    for index, name in enumerate(names[1:], start=1):
        for other in random.choices(names[max(index - 3, 0) : index], k=random.choice([1, 1, 2])):
            tunnels[name].add(other)
            tunnels[other].add(name)
    lines = []
    for name in random.sample(names, len(names)):
        flow = random.randint(3, 25) if name in working else 0
        leads = "tunnels lead to valves" if len(tunnels[name]) > 1 else "tunnel leads to valve"
        lines.append(f"Valve {name} has flow rate={flow}; {leads} {', '.join(sorted(tunnels[name]))}")
    return "\n".join(lines)
