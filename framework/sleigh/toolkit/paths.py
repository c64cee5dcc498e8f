"""Shortest paths through any graph, given as a function from a place to its neighbours."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterable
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
