"""Shortest paths through any graph, given as a function from a place to its neighbours."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterable
from heapq import heappop, heappush
from itertools import count
from typing import TypeVar

Place = TypeVar("Place", bound=Hashable)


def distances(start: Place, neighbours: Callable[[Place], Iterable[Place]]) -> dict[Place, int]:
    """Return the fewest steps from `start` to each place that it reaches, nearest first.

    >>> distances(1, lambda n: [m for m in (n + 1, n * 2) if m <= 4])
    {1: 0, 2: 1, 3: 2, 4: 2}
    """
    steps = {start: 0}
    queue = [start]
    for place in queue:
        onward = steps[place] + 1
        for neighbour in neighbours(place):
            if neighbour not in steps:
                steps[neighbour] = onward
                queue.append(neighbour)
    return steps


def cheapest(start: Place, goal: Place, moves: Callable[[Place], Iterable[tuple[int, Place]]]) -> int | None:
    """Return the least cost from `start` to `goal`, or None if there is no way (Dijkstra's method).

    `moves` gives pairs of a cost, never negative, and the place that it buys.

    >>> cheapest(1, 8, lambda n: [(1, n + 1), (3, n * 2)])
    6
    """
    costs = {start: 0}
    newest_first = count(0, -1)  # Settles ties, so places need no order.
    queue = [(0, next(newest_first), start)]
    while queue:
        cost, _, place = heappop(queue)
        if place == goal:
            return cost
        if cost == costs[place]:
            for price, onward in moves(place):
                total = cost + price
                if onward not in costs or total < costs[onward]:
                    costs[onward] = total
                    heappush(queue, (total, next(newest_first), onward))
    return None
