"""Shortest paths through any graph, given as a function from a place to its neighbours."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterable, Iterator
from heapq import heappop, heappush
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


def cheapest_first(
    starts: Iterable[Place], moves: Callable[[Place], Iterable[tuple[int, Place]]]
) -> Iterator[tuple[int, Place]]:
    """Yield the lowest cost and the place for each reachable place, cheapest first, by Dijkstra's method.

    `moves` gives the cost and the destination of each move from a place. No cost may be negative.

    >>> roads = {"a": [(5, "c"), (1, "b")], "b": [(2, "c")], "c": []}
    >>> list(cheapest_first(["a"], roads.__getitem__))
    [(0, 'a'), (1, 'b'), (3, 'c')]
    """
    lowest = dict.fromkeys(starts, 0)
    # Places wait in a list for each cost, so that they are never compared with one another.
    waiting, costs = {0: list(lowest)}, [0]
    while costs:
        cost = heappop(costs)
        for place in waiting.pop(cost):
            if lowest[place] == cost:
                yield cost, place
                for price, onward in moves(place):
                    total = cost + price
                    if total < lowest.get(onward, total + 1):
                        lowest[onward] = total
                        if total not in waiting:
                            waiting[total] = []
                            heappush(costs, total)
                        waiting[total].append(onward)
